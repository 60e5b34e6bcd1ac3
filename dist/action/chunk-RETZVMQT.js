import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e={pass:0,regression:1,fail:1,invalid:2,error:3},r="case_criteria",t="Say why this change is intended.";function s(){return{calls:0,input_tokens:0,output_tokens:0,cost_usd:0}}export{e as a,r as b,t as c,s as d};
