import type { CommandDefinition } from './definition.js';

export const demoCommand: CommandDefinition = () => {};
