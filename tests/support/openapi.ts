import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

let loaded: unknown;

/** What Discord's published API description finds wrong with a request. */
export function openApiFaults(file, { method, path, body }) {
  if (!loaded) {
    const spec = JSON.parse(readFileSync(file, 'utf8'));
    loaded = {
      spec,
      ajv: new Ajv({
        strict: false,
        validateFormats: false,
        inlineRefs: false,
        code: { optimize: false },
      }).addSchema(spec, 'discord'),
    };
  }
  const { spec, ajv } = loaded;
  const fits = (template) => new RegExp(`^${template.replace(/{\w+}/g, '[^/]+')}$`).test(path);
  const template = Object.keys(spec.paths)
    .filter((candidate) => fits(candidate) && spec.paths[candidate][method.toLowerCase()])
    .sort((a, b) => a.split('{').length - b.split('{').length)[0];
  if (!template) return [`${method} ${path} is not in the API`];
  if (body === undefined) return [];

  const pointer = [
    'paths',
    template,
    method.toLowerCase(),
    'requestBody',
    'content',
    'application/json',
    'schema',
  ]
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  // The description says integer for permissions, and lacks media channels. Discord's docs win, and have both otherwise.
  const coerced = JSON.parse(JSON.stringify(body), (key, value) =>
    key === 'default_member_permissions'
      ? Number(value)
      : key === 'channel_types'
        ? value.filter((type) => type !== 16)
        : value,
  );
  const validate = ajv.getSchema(`discord#/${pointer}`);
  return validate(coerced) ? [] : [`${method} ${template}: ${ajv.errorsText(validate.errors)}`];
}
