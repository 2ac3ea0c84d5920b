import { z } from 'zod';
import { configSchema } from '../campaign/config.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** YAML gives these types to what Questcrier reads as text, so an editor must take them all. */
const anyScalar: Schema = { type: ['string', 'number', 'boolean', 'null'] };

/** The JSON Schema from which editors complete and check `campaign.yaml`. */
export function editorSchema(): Schema {
  const strict = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  return { $schema: strict.$schema, title: 'A Questcrier campaign', ...strict, ...group(strict) };
}

/** Allows the shorthands that the settings' own schema spells out before it checks them. */
function lenient(schema: Schema, key?: string): Schema {
  const { description } = schema;
  if (schema.type === 'array') {
    const item = lenient(schema.items as Schema);
    // Months may also be written as `Frostfall: 30`, where any name goes.
    const forms = key === 'months' ? [item, { type: 'object' } as const] : [item];
    return { description, anyOf: [{ type: 'array', items: { anyOf: forms } }, ...forms] };
  }
  if (schema.type === 'object') return { description, anyOf: [group(schema), anyScalar] };
  return { description, ...anyScalar };
}

function group({ properties = {}, additionalProperties, required }: Schema): Schema {
  const fields = Object.entries(properties).map(
    ([key, field]) => [key, lenient(field as Schema, key)] as const,
  );
  return {
    type: 'object',
    required,
    properties: Object.fromEntries(fields),
    additionalProperties: typeof additionalProperties === 'object' && lenient(additionalProperties),
  };
}
