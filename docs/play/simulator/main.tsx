import { mount } from '../shared/shell.js';
import './simulator.css';
import { Simulator } from './simulator.js';

mount('simulator', <Simulator />);
