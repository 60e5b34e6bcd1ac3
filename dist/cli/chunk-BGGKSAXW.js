import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{H as r,P as o,Y as e,Z as t,ha as n}from"./chunk-5KCGXGCI.js";var s=t({token:r(),logprob:o().catch(Number.NEGATIVE_INFINITY)}),c=e(s.extend({bytes:n(Array.isArray).nullish(),top_logprobs:e(s).nullish()})),i=class extends Error{};export{c as a,i as b};
