import type { CommandDefinition } from './definition.js';

export const importCommand: CommandDefinition = () => {};
