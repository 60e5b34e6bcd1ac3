/** The folders of templates/suites. */
export const TEMPLATE_NAMES = ['support', 'rag', 'summaries', 'extraction', 'agent'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

/** The judge that the templates name. A suite always names its own, so this is no default at run time. */
export const STARTER_MODEL = 'gpt-6-luna';
