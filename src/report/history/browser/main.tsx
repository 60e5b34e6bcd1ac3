import type { History } from '../../../model/history.js';
import { mount } from '../../page/parts.js';
import { App } from './app.js';
import './history.css';

mount<History>((history) => <App history={history} />);
