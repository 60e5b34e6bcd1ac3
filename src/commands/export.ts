import type { CommandDefinition } from './definition.js';

export const exportCommand: CommandDefinition = () => {};
