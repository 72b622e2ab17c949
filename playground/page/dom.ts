/** Makes an element. Strings become text nodes, so nothing that passes through here is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that index.html is known to have. */
export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** Makes `old` look and act like `fresh`, keeping every element that it can: a finger or the focus may be on one. */
export function morph(old: Node, fresh: Node): void {
  if (
    !(old instanceof HTMLElement && fresh instanceof HTMLElement) ||
    old.tagName !== fresh.tagName ||
    old.tagName === 'IMG' ||
    old.querySelector(':scope > select')
  ) {
    if (!old.isEqualNode(fresh)) old.parentNode?.replaceChild(fresh, old);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  old.onclick = fresh.onclick;
  const [kept, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [index, child] of kept.entries()) {
    const next = wanted[index];
    if (next) morph(child, next);
    else child.remove();
  }
  old.append(...wanted.slice(kept.length));
}
