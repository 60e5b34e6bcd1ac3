// A stand-in for a deployed application. It takes {question}, and streams its sources and then its answer.
// usage: node server.mjs PORT [DAYS]
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const [port, days = 30] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  const { question } = await json(request).catch(() => ({}));
  if (typeof question !== 'string') return response.writeHead(422).end('Send {"question": "…"}.');
  const text = /return/i.test(question) ? `You can return an item within ${days} days.` : 'Shipping is free.';
  const events = [{ sources: [{ text }] }, ...text.split(/(?= )/).map((token) => ({ token }))];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.end();
});
server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
