import type { CommandDefinition } from './definition.js';

export const stepsCommand: CommandDefinition = () => {};
