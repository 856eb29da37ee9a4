import { mount } from '../shared/shell.js';
import { Classic } from './classic.js';

mount('classic', <Classic />);
