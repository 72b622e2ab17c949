import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { kind, UnreadableRecord } from './kind.ts';
import { keyOf, type Transaction } from './transaction.ts';

const MAX_FANOUT = 48;

/** What a node knows of one child. */
const Link = z.object({ id: z.string(), size: z.int().nonnegative(), last: z.string() });
type Link = z.infer<typeof Link>;

const Node = z.union([z.object({ items: z.array(z.string()) }), z.object({ links: z.array(Link).min(1) })]);
type Node = z.infer<typeof Node>;

/** By `set:node`. */
export const NODE = kind('index', Node);

/**
 * A stored set of strings in order, as a B-tree whose links count the items below them. Adding an item,
 * finding its place and reading a page each touch one record a level: three, for 50,000 items.
 */
export class SortedSet {
  readonly #tx: Transaction;
  readonly #name: string;
  readonly #until: number | undefined;

  /** A set that expires must be given the same `until` every time. */
  constructor(tx: Transaction, name: string, until?: number) {
    this.#tx = tx;
    this.#name = name;
    this.#until = until;
  }

  /** What every use of it reads first. */
  get rootKey(): string {
    return keyOf(NODE, `${this.#name}:root`);
  }

  add(item: string): Promise<void> {
    return this.#edit(item, (items) => (items.includes(item) ? items : [...items, item].sort()));
  }

  remove(item: string): Promise<void> {
    return this.#edit(item, (items) => items.filter((other) => other !== item));
  }

  async size(): Promise<number> {
    return sizeOf(await this.#root());
  }

  /** How many items sort before `bound`, which need not be in the set. */
  async countBefore(bound: string): Promise<number> {
    let count = 0;
    let node = await this.#root();
    while ('links' in node) {
      const index = linkFor(node.links, bound);
      count += sizeOf({ links: node.links.slice(0, index) });
      node = await this.#child(node.links[index]);
    }
    return count + node.items.filter((item) => item < bound).length;
  }

  /** The items from place `start` up to but not including `end`, counted from 0. */
  async slice(start: number, end: number): Promise<string[]> {
    return this.#slice(await this.#root(), start, end);
  }

  async #slice(node: Node, start: number, end: number): Promise<string[]> {
    if ('items' in node) return node.items.slice(Math.max(start, 0), end);
    const items: string[] = [];
    let offset = 0;
    for (const link of node.links) {
      if (offset < end && offset + link.size > start) {
        items.push(...(await this.#slice(await this.#child(link), start - offset, end - offset)));
      }
      offset += link.size;
    }
    return items;
  }

  async #edit(item: string, edit: (items: string[]) => string[]): Promise<void> {
    const root = await this.#edited(await this.#root(), item, edit);
    this.#put('root', fanout(root) > MAX_FANOUT ? { links: this.#save(newId(), root) } : root);
  }

  /** The node with the edit made below it. Its children are saved; it is not, and may be empty or too full. */
  async #edited(node: Node, item: string, edit: (items: string[]) => string[]): Promise<Node> {
    if ('items' in node) return { items: edit(node.items) };
    const index = linkFor(node.links, item);
    const link = node.links[index];
    const child = await this.#edited(await this.#child(link), item, edit);
    return { links: node.links.toSpliced(index, 1, ...this.#save(link?.id ?? newId(), child)) };
  }

  /** Saves a node as none, one or two records. Thin nodes are not merged: they go when they are empty. */
  #save(id: string, node: Node): Link[] {
    if (fanout(node) > MAX_FANOUT) {
      const part = (start: number, end?: number): Node =>
        'items' in node ? { items: node.items.slice(start, end) } : { links: node.links.slice(start, end) };
      return [...this.#save(id, part(0, MAX_FANOUT / 2)), ...this.#save(newId(), part(MAX_FANOUT / 2))];
    }
    this.#put(id, node);
    // `last` is always a present item, so a removed one leaves no trace higher up.
    const last = 'items' in node ? node.items.at(-1) : node.links.at(-1)?.last;
    return last === undefined ? [] : [{ id, size: sizeOf(node), last }];
  }

  #put(id: string, node: Node): void {
    this.#tx.set(NODE, `${this.#name}:${id}`, fanout(node) > 0 ? node : undefined, this.#until);
  }

  async #root(): Promise<Node> {
    return (await this.#tx.get(NODE, `${this.#name}:root`)) ?? { items: [] };
  }

  async #child(link: Link | undefined): Promise<Node> {
    const id = `${this.#name}:${link?.id}`;
    const node = await this.#tx.get(NODE, id);
    if (!node) throw new UnreadableRecord(`${NODE.name}:${id}`, 'is missing from its index');
    return node;
  }
}

const newId = (): string => randomBytes(8).toString('base64url');

const fanout = (node: Node): number => ('items' in node ? node.items : node.links).length;

const sizeOf = (node: Node): number =>
  'items' in node ? node.items.length : node.links.reduce((sum, link) => sum + link.size, 0);

function linkFor(links: readonly Link[], item: string): number {
  const index = links.findIndex((link) => item <= link.last);
  return index === -1 ? links.length - 1 : index;
}
