import type { Command } from '../src/discord/command.js';
import { missilesCommand } from './missiles.js';
import { radarCommand } from './radar.js';
import { treasureHuntCommand } from './treasurehunt.js';

export const commands: readonly Command[] = [treasureHuntCommand, missilesCommand, radarCommand];
