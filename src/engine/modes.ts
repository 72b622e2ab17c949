/** Every mode, in the order that members see them. */
export const MODES = ['classic', 'quarry', 'daily', 'campaign', 'gardens'] as const;
export type Mode = (typeof MODES)[number];

/** The modes in which a member can ask for a deal. The others' boards are the same for everyone. */
export const DEALT_MODES = ['classic', 'quarry', 'campaign'] as const satisfies Mode[];
export type DealtMode = (typeof DEALT_MODES)[number];

/** All that differs between modes once a board is dealt. */
export interface Rules {
  /** Whether Tuft may take a step that gets it mown. */
  readonly fatalSteps: boolean;
  readonly teleport: boolean;
  /** Whether a step into a wreck moves the wreck. */
  readonly push: boolean;
  /** The sprinkler, Take root and safe teleports. */
  readonly tools: boolean;
}

/** A mode is a row of this table over the one engine. */
export const RULES: Readonly<Record<Mode, Rules>> = {
  classic: { fatalSteps: true, teleport: true, push: false, tools: false },
  quarry: { fatalSteps: false, teleport: true, push: false, tools: false },
  daily: { fatalSteps: false, teleport: false, push: false, tools: false },
  campaign: { fatalSteps: false, teleport: true, push: true, tools: true },
  gardens: { fatalSteps: false, teleport: false, push: true, tools: false },
};
