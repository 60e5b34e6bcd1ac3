import './no-eval.js';
import { mount } from '../../report/page/parts.js';
import type { Start } from '../start.js';
import { App } from './app.js';
import './builder.css';

mount((start: Start) => <App start={start} />);
