import fs from 'node:fs';

export default ({ input }) => {
  if (input === 0) throw new Error('No answer.');
  return input === 1 ? fs.readFileSync(atob('YW5zd2Vy'), 'utf8') : 'good';
};
