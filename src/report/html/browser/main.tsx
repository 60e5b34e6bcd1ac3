import { mount } from '../../page/parts.js';
import type { PageData } from '../data.js';
import { App } from './app.js';
import './report.css';
import './cases.css';
import './charts.css';

mount((data: PageData) => <App {...data} />);
