// Loaded through NODE_OPTIONS into each Node program that Rubric Gate starts, and into that program's children.
if (process.env.RUBRIC_GATE_OPENED) require('./opened.cjs');
if (process.env.RUBRIC_GATE_RELAY) require('./calls.cjs');
