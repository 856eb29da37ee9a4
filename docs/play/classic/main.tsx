import { start } from '../shared/shell.js';
import { Classic } from './classic.js';

start(<Classic />);
