import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{B as e,C as t,M as n,l as r,t as o}from"./chunk-ZIVOL7KE.js";var s=t({token:r(),logprob:o().catch(Number.NEGATIVE_INFINITY)}),c=e(s.extend({bytes:n(Array.isArray).nullish(),top_logprobs:e(s).nullish()})),i=class extends Error{};export{c as a,i as b};
