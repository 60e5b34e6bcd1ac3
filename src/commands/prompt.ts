import type { CommandDefinition } from './definition.js';

export const promptCommand: CommandDefinition = () => {};
