import type { Call } from '../call.ts';

/** Logs what an admin has erased, reset or removed, with who and where, so that a host can answer for it. */
export const audit = ({ log, actor }: Call, deed: string, details: object = {}): void =>
  log.info({ server: actor.place, admin: actor.id, ...details }, deed);
