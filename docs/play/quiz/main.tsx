import { mount } from '../shared/shell.js';
import './quiz.css';
import { Quiz } from './quiz.js';

mount('quiz', <Quiz />);
