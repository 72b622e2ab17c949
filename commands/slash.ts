// The two slash commands, and the way from a command's path to its handler.

import type { Registry } from '../src/core/registry.ts';
import { outdated } from '../src/core/requests/button.ts';
import { adminsOnly } from '../src/core/requests/guards.ts';
import type { Handler } from '../src/core/requests/reply.ts';
import type { RequestContext } from '../src/core/requests/request.ts';
import type { Subcommand } from '../src/core/requests/subcommand.ts';
import type { Request, Suggestion } from '../src/discord/app.ts';

/** A slash command. */
export interface Command {
  readonly name: string;
  /** Offered only in servers, and there only to those who manage them. */
  readonly forAdmins: boolean;
  readonly subcommands: readonly Subcommand[];
}

/** With the subcommands of every feature. */
export const commandsOf = ({ features }: Registry): Command[] => [
  { name: 'tuft', forAdmins: false, subcommands: features.flatMap(({ commands }) => commands ?? []) },
  {
    name: 'tuft-admin',
    forAdmins: true,
    subcommands: features.flatMap(({ adminCommands }) => adminCommands ?? []),
  },
];

function find(
  { registry }: RequestContext,
  path: string,
): (Subcommand & Pick<Command, 'forAdmins'>) | undefined {
  const [root, ...rest] = path.split(' ');
  const command = commandsOf(registry).find(({ name }) => name === root);
  const found = command?.subcommands.find(({ name }) => name === rest.join(' '));
  return command && found && { ...found, forAdmins: command.forAdmins };
}

/** Runs a command. */
export const runCommand: Handler<Extract<Request, { kind: 'command' }>> = (request, { path, options }) => {
  const found = find(request, path);
  if (!found) return outdated(request);
  return (found.forAdmins ? adminsOnly(found.run) : found.run)(request, options);
};

/** Completes the option that is being typed. */
export async function suggestFor(
  request: RequestContext,
  { path, options, focused }: Extract<Request, { kind: 'autocomplete' }>,
): Promise<readonly Suggestion[]> {
  const found = find(request, path);
  if (!found || (found.forAdmins && !request.isAdmin)) return [];
  return (
    (await found.options(request.registry).get(focused)?.suggest?.(request, String(options[focused]))) ?? []
  );
}
