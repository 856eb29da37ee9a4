import { mount } from '../shared/shell.js';
import './starter.css';
import { Starter } from './starter.js';

mount('starter', <Starter />);
