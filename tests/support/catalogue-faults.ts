import { parse } from '@fluent/syntax';

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The most that a text may take, in narrow letters. Those of Japanese and Korean count double. */
const LIMITS = [
  [/^tuft/, 100],
  [/^(button|tournament-order)\./, 28],
  [/^duel-first\./, 48],
  [/^workshop\.(grid|level-name)|^verdict\.(win|test|publish|undecided)/, 45],
  [/^verdict\./, 100],
  [/^puzzle\.(within|left|on-par|near-par|kept|rating|streak-|cost-|curve|weakest|no-weakest)/, 48],
  [/^(strip|stopped)\.|^duel-strip\.(round|crashes)/, 30],
  [/^(tip|idea|cause|question|story|duel-strip)\.|^vote\.(opening|tally|risky)/, 112],
];

/** Every text of a catalogue by its id, and what could not be parsed. */
function textsOf(source) {
  const { body } = parse(source, { withSpans: false });
  const texts = body
    .filter(({ type }) => type === 'Message')
    .flatMap(({ id, value, attributes }) => [
      [id.name, value],
      ...attributes.map((one) => [`${id.name}.${one.id.name}`, one.value]),
    ]);
  return {
    texts: new Map(texts.filter(([, value]) => value)),
    junk: body.filter(({ type }) => type === 'Junk'),
  };
}

const nodesIn = (node, type) =>
  node && typeof node === 'object'
    ? [...(node.type === type ? [node] : []), ...Object.values(node).flatMap((child) => nodesIn(child, type))]
    : [];
const setOf = (items) => [...new Set(items)].sort().join(' ');
const keysOf = ({ variants }) => variants.flatMap(({ key }) => key.name ?? []);
const isPlural = (select) => keysOf(select).some((key) => key !== 'other' && CATEGORIES.includes(key));

/** Each way in which a text can come out, with two figures for a variable. */
const readingsOf = ({ elements }) =>
  elements.reduce(
    (readings, { value, expression }) => {
      const endings = expression?.variants?.flatMap((variant) => readingsOf(variant.value)) ?? [
        value ?? '00',
      ];
      return readings.flatMap((start) => endings.map((ending) => start + ending));
    },
    [''],
  );

/** What must be the same in every language. */
const skeletonOf = (text) => ({
  variables: setOf(nodesIn(text, 'VariableReference').map(({ id }) => id.name)),
  cases: setOf(
    nodesIn(text, 'SelectExpression')
      .flatMap(keysOf)
      .filter((key) => !CATEGORIES.includes(key)),
  ),
  code: setOf(readingsOf(text).flatMap((reading) => reading.match(/`[^`]*`/g) ?? [])),
  bold: setOf(readingsOf(text).map((reading) => reading.split('**').length - 1)),
});

/** All that is wrong with a catalogue, beside the English one. */
export function catalogueFaults(language, source, englishSource) {
  const [{ texts, junk }, english] = [textsOf(source), textsOf(englishSource).texts];
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
  const faults = [
    ...junk.map(({ content }) => `cannot be parsed: ${content.slice(0, 60)}`),
    ...[...english.keys()].filter((id) => !texts.has(id)).map((id) => `${id} is missing`),
  ];
  for (const [id, text] of texts) {
    const model = english.get(id);
    if (!model) {
      faults.push(`${id} is not in English`);
      continue;
    }
    const skeleton = skeletonOf(text);
    for (const [part, wanted] of Object.entries(skeletonOf(model)))
      if (skeleton[part] !== wanted)
        faults.push(`${id} has the ${part} "${skeleton[part]}", not "${wanted}"`);

    const plurals = nodesIn(text, 'SelectExpression').filter(isPlural);
    for (const select of plurals)
      if (setOf([...keysOf(select), 'other']) !== setOf([...forms, 'other']))
        faults.push(`${id} needs the plural forms ${setOf(forms)}`);
    for (const { selector } of forms.size > 1 ? nodesIn(model, 'SelectExpression').filter(isPlural) : [])
      if (!plurals.some((select) => select.selector.id?.name === selector.id.name))
        faults.push(`${id} needs plural forms for $${selector.id.name}`);

    const [, limit = 1000] = LIMITS.find(([ids]) => ids.test(id)) ?? [];
    const longest = Math.max(
      ...readingsOf(text).map((reading) => reading.replace(/[\u2e80-\uffef]/g, 'xx').length),
    );
    if (longest > limit) faults.push(`${id} is ${longest} long, and may be ${limit}`);
  }
  return faults;
}
