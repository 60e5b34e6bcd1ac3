import type { CommandDefinition } from './definition.js';

export const calibrateCommand: CommandDefinition = () => {};
