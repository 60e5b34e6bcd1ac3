import type { CommandDefinition } from './definition.js';

export const initCommand: CommandDefinition = () => {};
