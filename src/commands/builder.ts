import type { CommandDefinition } from './definition.js';

export const builderCommand: CommandDefinition = () => {};
