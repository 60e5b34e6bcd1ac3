import { mount } from '../../page/parts.js';
import type { LabelPage } from '../data.js';
import { App } from './app.js';
import './label.css';

mount((page: LabelPage) => <App {...page} />);
