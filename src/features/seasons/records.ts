import { z } from 'zod';
import { jobType } from '../../core/jobs/agenda.ts';
import type { Server } from '../../core/people/records.ts';
import { Id, IsoDay } from '../../core/shapes.ts';

/** Where the bot may speak unasked, and of what. */
export type Posts = NonNullable<Server['posts']>;

/** The role that passes to the winners. */
export type Champion = NonNullable<Server['champion']>;

const Rollover = z.object({ server: Id, day: IsoDay });
export type Rollover = z.infer<typeof Rollover>;
/** Does what a server's new day brings. `day` is the last that has been seen to. */
export const ROLLOVER = jobType('dawn', Rollover, ({ server }) => server);

const Post = z.object({ server: Id, about: z.enum(['daily', 'week', 'season']), key: z.string() });
export type Post = z.infer<typeof Post>;
/** Sends a post. `key` is the day, the week's Monday or the season's key. */
export const POST = jobType('post', Post, ({ server, about, key }) => `${server}:${about}:${key}`);

const RoleChange = z.object({ server: Id, member: Id, role: Id, held: z.boolean() });
export type RoleChange = z.infer<typeof RoleChange>;
/** Has Discord give a member a role or take it, in place of whatever it was still to be told of that. */
export const ROLE = jobType('role', RoleChange, ({ server, role, member }) => `${server}:${role}:${member}`);

/** Passes the champion's role anew, after results have gone. */
export const CROWN = jobType('crown', z.object({ server: Id }), ({ server }) => server);
