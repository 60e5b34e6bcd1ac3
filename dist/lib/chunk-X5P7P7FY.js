import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e="case_criteria",r="Say why this change is intended.";function t(){return{calls:0,input_tokens:0,output_tokens:0,cost_usd:0}}export{e as a,r as b,t as c};
