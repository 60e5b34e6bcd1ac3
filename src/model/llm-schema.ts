import * as z from 'zod';

const dollars = z.number().min(0);

export const priceSchema = z
  .strictObject({ input: dollars, output: dollars, cached_input: dollars.optional() })
  .describe('Dollars for a million tokens, in place of the built-in price table.');
export type Price = z.infer<typeof priceSchema>;

export const apiSchema = z
  .enum(['chat', 'responses', 'anthropic'])
  .describe("The protocol: Chat Completions (the default), OpenAI's Responses API or Anthropic's Messages API.");
export type Api = z.infer<typeof apiSchema>;

export const serviceTierSchema = z
  .enum(['flex', 'default'])
  .describe("flex asks for the provider's cheaper, slower tier. default never does, whatever the run asks for.");
export type ServiceTier = z.infer<typeof serviceTierSchema>;

// Gateways such as LiteLLM obey these in a request's body, which would let a suite send a key elsewhere.
const ROUTING =
  /^(api_?(key|base|host)|base_?url|api_?base_?url|url|endpoint|(extra_|default_)?headers|authorization)$/i;

/** Extra fields for a request's body. `reserved` are those that the caller sets itself. */
export function paramsSchema(reserved: readonly string[] = []): z.ZodRecord<z.ZodString, z.ZodUnknown> {
  return z.record(z.string(), z.unknown()).superRefine((params, context) => {
    for (const name of Object.keys(params)) {
      const refuse = (message: string): void => context.addIssue({ code: 'custom', path: [name], message });
      if (ROUTING.test(name))
        refuse(`"${name}" cannot be a param: endpoints, keys and headers come from the environment`);
      else if (['model', 'messages', 'input', 'stream', 'n', ...reserved].includes(name)) {
        refuse(`"${name}" cannot be a param: Rubric Gate sets it`);
      }
    }
  });
}
