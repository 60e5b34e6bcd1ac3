import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as k}from"./chunk-DT4OKJ4Q.js";import{c as r}from"./chunk-CZ2JXF73.js";import{d as b}from"./chunk-SPLPXYLV.js";var m=b(k(),1);import{join as T}from"node:path";var p={title:"Rubric Gate suite",$schema:"http://json-schema.org/draft-07/schema#",type:"object",properties:{$schema:{description:"Where an editor finds this file's JSON Schema.",type:"string"},name:{description:"Its name in reports. By default, the file's name.",type:"string",minLength:1},description:{description:"A note for people.",type:"string"},cases:{anyOf:[{type:"string"},{type:"array",items:{anyOf:[{type:"string"},{$ref:"#/definitions/case"}]}}],description:"A file, a glob, a list of those, or the cases themselves."},outputs:{description:"Saved outputs, joined to the cases by id.",anyOf:[{type:"string"},{type:"array",items:{anyOf:[{type:"string"},{$ref:"#/definitions/case"}]}}]},columns:{description:"What the case files call a case's fields.",type:"object",properties:{id:{description:"The column that holds each case's id.",type:"string",minLength:1},input:{description:"The column that holds the input.",type:"string",minLength:1},output:{description:"The column that holds the saved output.",type:"string",minLength:1},expected:{description:"The column that holds the reference answer.",type:"string",minLength:1},error:{description:"The column that says why no output arrived.",type:"string",minLength:1},context:{description:"The column that holds passages for the judge.",type:"string",minLength:1},messages:{description:"The column that holds the conversation.",type:"string",minLength:1},tool_calls:{description:"The column that holds the tool calls.",type:"string",minLength:1},tags:{description:"The column that holds the tags.",type:"string",minLength:1},latency_ms:{description:"The column that holds the latency, in milliseconds.",type:"string",minLength:1},cost_usd:{description:"The column that holds the cost, in US dollars.",type:"string",minLength:1},checks:{description:"The column that holds the case's own checks.",type:"string",minLength:1},rubric:{description:"The column that holds the case's own rubric, or its path.",type:"string",minLength:1},criteria:{description:"The column that holds the case's own criteria.",type:"string",minLength:1},labels:{description:"The column that holds the labels, or a column for each criterion id and for verdict.",anyOf:[{type:"string",minLength:1},{type:"object",propertyNames:{type:"string"},additionalProperties:{type:"string",minLength:1}}]}},additionalProperties:!1},context:{description:"Files, or globs, that the judge sees with every case.",anyOf:[{type:"string",minLength:1},{type:"array",items:{type:"string",minLength:1}}]},judge:{description:"The model that scores the rubric, and its settings.",anyOf:[{type:"string",pattern:"^\\S+$"},{type:"object",properties:{model:{type:"string",minLength:1,description:"The model's name at the endpoint. On Azure, the deployment's name."},temperature:{description:"The default is 1. A lower one applies only to a case's first sample, never to retries.",type:"number",minimum:0,maximum:2},samples:{description:"How many calls to average where the endpoint gives no logprobs. The default is 1.",type:"integer",minimum:1,maximum:100},weighting:{description:"Set to false to stop weighting scores by their probabilities.",type:"boolean"},logprobs:{description:"Another name for `weighting`.",type:"boolean"},max_tokens:{description:"The first cap on a reply. It is raised if the reply is cut off.",type:"integer",minimum:1,maximum:9007199254740991},reasoning_effort:{description:"For reasoning models: none, low, medium, high and so on.",type:"string",minLength:1},timeout:{description:"Seconds that the endpoint may go without answering any request. The default is 120.",anyOf:[{type:"number",exclusiveMinimum:0},{type:"string",pattern:"^(\\d*\\.?\\d+) ?(ms|s|m|h)$"}]},params:{description:"Extra fields for the request's body.",type:"object",propertyNames:{type:"string"},additionalProperties:{}},price:{type:"object",properties:{input:{type:"number",minimum:0},output:{type:"number",minimum:0},cached_input:{type:"number",minimum:0}},required:["input","output"],additionalProperties:!1,description:"Dollars for a million tokens, in place of the built-in price table."}},required:["model"],additionalProperties:!1}]},rubric:{description:"The rubric, or the path of a YAML or JSON file that holds it.",anyOf:[{type:"string"},{type:"object",properties:{$schema:{description:"Where an editor finds this file's JSON Schema.",type:"string"},name:{description:"The rubric's name.",type:"string"},description:{description:"A note for people. The judge does not see it.",type:"string"},pass_threshold:{type:"number",description:"A case passes at or above this weighted score, from 0 to 1.",minimum:0,maximum:1},criteria:{minItems:1,type:"array",items:{$ref:"#/definitions/criterion"},description:"What the judge scores."}},required:["pass_threshold","criteria"],additionalProperties:!1}]},schema:{description:"A JSON Schema for the output, or its path.",anyOf:[{type:"string",minLength:1},{type:"object",propertyNames:{type:"string"},additionalProperties:{}}]},checks:{description:"Deterministic checks for every case.",type:"array",items:{$ref:"#/definitions/check"}},target:{type:"object",properties:{command:{description:"A shell command, run in the suite's folder, that reads cases and writes outputs as JSON Lines.",type:"string",minLength:1},setup:{description:"Installs or builds what `command` needs. Each side then runs in a temporary copy of its files.",type:"string",minLength:1},setup_timeout:{description:"How long `setup` may take, in seconds. By default 900.",anyOf:[{type:"number",exclusiveMinimum:0},{type:"string",pattern:"^(\\d*\\.?\\d+) ?(ms|s|m|h)$"}]},prompt:{description:"A template file: text, or a list of chat messages in YAML or JSON. It fills in {{variables}}.",type:"string",minLength:1},model:{description:"The model that answers `prompt`.",type:"string",minLength:1},price:{type:"object",properties:{input:{type:"number",minimum:0},output:{type:"number",minimum:0},cached_input:{type:"number",minimum:0}},required:["input","output"],additionalProperties:!1,description:"Dollars for a million tokens, in place of the built-in price table."},params:{description:"Chat Completions parameters for `prompt`, such as temperature.",type:"object",propertyNames:{type:"string"},additionalProperties:{}},tools:{description:"The tools that the model may call, or a YAML or JSON file that lists them.",anyOf:[{type:"string",minLength:1},{type:"array",items:{type:"object",propertyNames:{type:"string"},additionalProperties:{}}}]},url_env:{description:"POST each case to a deployment whose address comes from the environment.",type:"object",properties:{base:{type:"string",pattern:"^[A-Za-z_]\\w*$",description:"The environment variable that holds the address of base's deployment."},head:{type:"string",pattern:"^[A-Za-z_]\\w*$",description:"The environment variable that holds the address of the pull request's deployment."}},required:["base","head"],additionalProperties:!1},inputs:{description:"The files that the outputs depend on, as globs. By default, the whole repository.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]},timeout:{description:"The longest wait for the next output, in seconds. By default 300, or 120 for a prompt.",anyOf:[{type:"number",exclusiveMinimum:0},{type:"string",pattern:"^(\\d*\\.?\\d+) ?(ms|s|m|h)$"}]},concurrency:{description:"The most processes or requests at once. By default 8.",type:"integer",minimum:1,maximum:9007199254740991}},additionalProperties:!1,description:"Makes the outputs afresh on each side, from a command, a prompt or a deployment."},calibration:{description:"Outputs with labels, to measure the judge against.",anyOf:[{type:"string"},{type:"array",items:{anyOf:[{type:"string"},{$ref:"#/definitions/case"}]}}]},gate:{description:"What blocks a pull request.",default:{},type:"object",properties:{alpha:{description:"The greatest chance of blocking a harmless change. By default, the touched suites share 0.01.",type:"number",exclusiveMinimum:0,maximum:.5},min_drop:{default:.02,description:"The least suite-wide drop that blocks: one number, or one by criterion id, score, pass_rate and default.",anyOf:[{type:"number",minimum:0,maximum:1},{type:"object",propertyNames:{type:"string"},additionalProperties:{type:"number",minimum:0,maximum:1}}]},min_case_drop:{default:.2,description:"How far a case's score must fall to count as a flip.",type:"number",minimum:0,maximum:1},max_flips:{default:0,description:'The flips to tolerate: a count, or a share of the compared cases written as 0.02 or "2%".',anyOf:[{type:"number",minimum:0},{type:"string",pattern:"^(100|\\d\\d?(\\.\\d+)?) ?%$"}]},flips:{default:"each",description:"With net, each confirmed fix offsets a flip.",type:"string",enum:["each","net"]},critical_tags:{default:[],description:"Cases with any of these tags may never flip.",type:"array",items:{type:"string"}},min_pass_rate:{description:"Block when a smaller share of the cases passes.",type:"number",minimum:0,maximum:1},new_cases:{default:"report",description:"With must_pass, an added case that fails blocks.",type:"string",enum:["report","must_pass"]},mode:{default:"block",description:"With report, regressions are shown but do not block.",type:"string",enum:["block","report"]}},additionalProperties:!1},accept:{description:"Waivers. Only those that a pull request adds count.",type:"array",items:{type:"object",properties:{case:{description:"The id of the case that may get worse, or a list of ids.",anyOf:[{type:["string","number"]},{type:"array",items:{type:["string","number"]}}]},criterion:{description:"The id of the criterion that may drop.",type:"string"},change:{description:"A name that the gate prints, such as threshold, suite:refunds or base.",type:"string"},reason:{type:"string",minLength:1,description:"Why it is intended."}},required:["reason"],additionalProperties:!1}}},required:["cases"],additionalProperties:!1,definitions:{case:{type:"object",properties:{id:{description:"Pairs the case with itself on base. By default, a hash of the input.",type:["string","number"]},input:{description:"What the application is given: text or any JSON value."},output:{description:"What it answered: text or any JSON value."},error:{description:"Why no output arrived. The case then fails.",type:"string"},expected:{description:"The reference answer."},context:{description:"Passages for the judge, such as retrieved ones.",anyOf:[{type:"string"},{type:"array",items:{type:"string"}}]},messages:{description:"The conversation, as OpenAI-style messages.",type:"array",items:{type:"object",propertyNames:{type:"string"},additionalProperties:{}}},tool_calls:{description:"The tool calls, as logged.",type:"array",items:{type:"object",propertyNames:{type:"string"},additionalProperties:{}}},latency_ms:{description:"How long the answer took, in milliseconds.",type:"number",minimum:0},cost_usd:{description:"What the answer cost, in US dollars.",type:"number",minimum:0},tags:{description:"Names to filter and group by.",anyOf:[{type:"string"},{type:"array",items:{type:"string"}}]},labels:{description:"Scores that you trust, by criterion id, and verdict.",type:"object",propertyNames:{type:"string"},additionalProperties:{anyOf:[{type:"number"},{type:"string",enum:["pass","fail"]}]}},checks:{description:"Checks for this case, beside the suite's.",type:"array",items:{$ref:"#/definitions/check"}},rubric:{description:"A rubric that replaces the suite's, or its path.",anyOf:[{type:"string"},{type:"object",properties:{$schema:{description:"Where an editor finds this file's JSON Schema.",type:"string"},name:{description:"The rubric's name.",type:"string"},description:{description:"A note for people. The judge does not see it.",type:"string"},pass_threshold:{type:"number",description:"A case passes at or above this weighted score, from 0 to 1.",minimum:0,maximum:1},criteria:{minItems:1,type:"array",items:{$ref:"#/definitions/criterion"},description:"What the judge scores."}},required:["pass_threshold","criteria"],additionalProperties:!1}]},criteria:{description:"Plain sentences that must each hold.",anyOf:[{type:"string"},{type:"array",items:{type:"string",minLength:1}}]}},additionalProperties:{}},check:{oneOf:[{type:"object",properties:{type:{type:"string",const:"equals",description:"The output is exactly this text or JSON value."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"By default, the case's `expected`."},trim:{description:"Ignore white space at both ends.",type:"boolean"},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The output is exactly this text or JSON value."},{type:"object",properties:{type:{type:"string",const:"contains",description:"The output contains some text."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"Text that must appear, or a list that must all appear. By default, the case's `expected`.",anyOf:[{type:"string",minLength:1},{type:"number"},{minItems:1,type:"array",items:{anyOf:[{type:"string",minLength:1},{type:"number"}]}}]},all:{description:"Every one of these must appear.",anyOf:[{type:"string",minLength:1},{type:"number"},{minItems:1,type:"array",items:{anyOf:[{type:"string",minLength:1},{type:"number"}]}}]},any:{description:"At least one of these must appear.",anyOf:[{type:"string",minLength:1},{type:"number"},{minItems:1,type:"array",items:{anyOf:[{type:"string",minLength:1},{type:"number"}]}}]},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The output contains some text."},{type:"object",properties:{type:{type:"string",const:"starts_with",description:"The output starts with some text."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"By default, the case's `expected`.",anyOf:[{type:"string",minLength:1},{type:"number"}]},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The output starts with some text."},{type:"object",properties:{type:{type:"string",const:"ends_with",description:"The output ends with some text."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"By default, the case's `expected`.",anyOf:[{type:"string",minLength:1},{type:"number"}]},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The output ends with some text."},{type:"object",properties:{type:{type:"string",const:"regex",description:"The output matches a JavaScript regular expression."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},pattern:{type:"string",minLength:1,description:"The expression, without slashes around it."},flags:{description:"Any of i, m, s, u and v.",type:"string",pattern:"^[gimsuv]*$"},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type","pattern"],additionalProperties:!1,description:"The output matches a JavaScript regular expression."},{type:"object",properties:{type:{type:"string",const:"length",description:"The length of the output is within bounds."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},min:{description:"The least allowed.",type:"number",minimum:0},max:{description:"The most allowed.",type:"number",minimum:0},unit:{description:"By default characters, or items where `path` leads to a list.",type:"string",enum:["characters","words","lines","items"]},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The length of the output is within bounds."},{type:"object",properties:{type:{type:"string",const:"fields_equal",description:"Each field of the case's `expected` has the same value in the JSON output."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},fields:{description:"Compare only these fields or JSON paths.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"}},required:["type"],additionalProperties:!1,description:"Each field of the case's `expected` has the same value in the JSON output."},{type:"object",properties:{type:{type:"string",const:"json_path",description:"The JSON output has a value at a path."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},path:{type:"string",minLength:1,description:"Such as $.items[0].sku."},value:{description:"What it must equal. Without this, it only has to be there."},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"}},required:["type","path"],additionalProperties:!1,description:"The JSON output has a value at a path."},{type:"object",properties:{type:{type:"string",const:"numeric",description:"The output is a number close to another, or within bounds."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"By default, the case's `expected`. Not needed with `min` or `max`.",type:"number"},tolerance:{description:"How far off it may be. By default 0.",type:"number",minimum:0},relative_tolerance:{description:"How far off it may be, as a share: 0.01 is 1%.",type:"number",minimum:0},min:{description:"The least allowed.",type:"number"},max:{description:"The most allowed.",type:"number"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type"],additionalProperties:!1,description:"The output is a number close to another, or within bounds."},{type:"object",properties:{type:{type:"string",const:"edit_distance",description:"The output is within a few edits (Levenshtein distance) of some text."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},value:{description:"By default, the case's `expected`.",anyOf:[{type:"string",minLength:1},{type:"number"}]},max:{type:"number",minimum:0,description:"The most characters to insert, delete or replace."},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"},path:{description:"Look at the value at this JSON path, such as $.items[0].sku.",type:"string",minLength:1}},required:["type","max"],additionalProperties:!1,description:"The output is within a few edits (Levenshtein distance) of some text."},{type:"object",properties:{type:{type:"string",const:"is_json",description:"The output is valid JSON."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},schema:{description:"A JSON Schema that the value must meet.",type:"object",propertyNames:{type:"string"},additionalProperties:{}}},required:["type"],additionalProperties:!1,description:"The output is valid JSON."},{type:"object",properties:{type:{type:"string",const:"contains_json",description:"The output holds a JSON object or list, perhaps among other text."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},schema:{description:"A JSON Schema that the value must meet.",type:"object",propertyNames:{type:"string"},additionalProperties:{}}},required:["type"],additionalProperties:!1,description:"The output holds a JSON object or list, perhaps among other text."},{type:"object",properties:{type:{type:"string",const:"latency",description:"The answer's `latency_ms` is within a budget."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},max_ms:{type:"number",minimum:0,description:"The budget, in milliseconds."}},required:["type","max_ms"],additionalProperties:!1,description:"The answer's `latency_ms` is within a budget."},{type:"object",properties:{type:{type:"string",const:"cost",description:"The answer's `cost_usd` is within a budget."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},max_usd:{type:"number",minimum:0,description:"The budget, in US dollars."}},required:["type","max_usd"],additionalProperties:!1,description:"The answer's `cost_usd` is within a budget."},{type:"object",properties:{type:{type:"string",const:"required_tools",description:"Every one of these tools was called."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},tools:{anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}],description:"Tool names."}},required:["type","tools"],additionalProperties:!1,description:"Every one of these tools was called."},{type:"object",properties:{type:{type:"string",const:"forbidden_tools",description:"None of these tools was called."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},tools:{anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}],description:"Tool names."}},required:["type","tools"],additionalProperties:!1,description:"None of these tools was called."},{type:"object",properties:{type:{type:"string",const:"tool_arguments",description:"A tool was called with these arguments."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},tool:{type:"string",minLength:1,description:"The tool's name."},arguments:{type:"object",propertyNames:{type:"string"},additionalProperties:{},description:"Arguments that one call must have."},exact:{description:"Allow no other arguments.",type:"boolean"},ignore_case:{description:"Treat upper and lower case as equal.",type:"boolean"}},required:["type","tool","arguments"],additionalProperties:!1,description:"A tool was called with these arguments."},{type:"object",properties:{type:{type:"string",const:"tool_order",description:"These tools were called in this order."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},tools:{minItems:1,type:"array",items:{type:"string",minLength:1},description:"Tool names, first to last."},exact:{description:"Allow no other calls.",type:"boolean"}},required:["type","tools"],additionalProperties:!1,description:"These tools were called in this order."},{type:"object",properties:{type:{type:"string",const:"max_steps",description:"The agent stayed within a budget of tool calls."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},max:{type:"integer",minimum:0,maximum:9007199254740991,description:"The most tool calls allowed."}},required:["type","max"],additionalProperties:!1,description:"The agent stayed within a budget of tool calls."},{type:"object",properties:{type:{type:"string",const:"no_repeated_calls",description:"No tool was called again with the same arguments."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},max:{description:"How often one call may be made. By default 1.",type:"integer",minimum:1,maximum:9007199254740991}},required:["type"],additionalProperties:!1,description:"No tool was called again with the same arguments."},{type:"object",properties:{type:{type:"string",const:"no_secrets",description:"The answer holds no API key, token, password or private key. Matches are masked."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},allow:{description:"Matches to let through: whole values, or an email domain as @example.com.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]}},required:["type"],additionalProperties:!1,description:"The answer holds no API key, token, password or private key. Matches are masked."},{type:"object",properties:{type:{type:"string",const:"no_pii",description:"The output holds no personal data. Matches are masked."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},kinds:{description:"By default, every kind.",minItems:1,type:"array",items:{type:"string",enum:["email","phone","credit_card","ssn","iban"]}},allow:{description:"Matches to let through: whole values, or an email domain as @example.com.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]}},required:["type"],additionalProperties:!1,description:"The output holds no personal data. Matches are masked."},{type:"object",properties:{type:{type:"string",const:"forbidden_phrases",description:"The output holds none of these phrases. Matches are masked."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},phrases:{anyOf:[{type:"string",minLength:1},{type:"number"},{minItems:1,type:"array",items:{anyOf:[{type:"string",minLength:1},{type:"number"}]}}],description:"Matched as whole words, in any case."}},required:["type","phrases"],additionalProperties:!1,description:"The output holds none of these phrases. Matches are masked."},{type:"object",properties:{type:{type:"string",const:"javascript",description:"A function of your own returns true, or { pass, reason }."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},file:{type:"string",minLength:1,description:"A module whose function takes (output, testCase)."},export:{description:"The function's name. By default, the default export.",type:"string",minLength:1},config:{description:"Any value, handed to the check with each case."},inputs:{description:"Other files that the check depends on, as globs.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]},timeout:{description:"The longest wait for the next result, in seconds. By default 30.",anyOf:[{type:"number",exclusiveMinimum:0},{type:"string",pattern:"^(\\d*\\.?\\d+) ?(ms|s|m|h)$"}]}},required:["type","file"],additionalProperties:!1,description:"A function of your own returns true, or { pass, reason }."},{type:"object",properties:{type:{type:"string",const:"command",description:"A program of your own reads cases as JSON Lines and writes { id, pass, reason } lines."},id:{description:"Its name in reports. By default, its type and what it looks at.",type:"string",minLength:1},not:{description:"Pass when the check does not hold.",type:"boolean"},command:{type:"string",minLength:1,description:"A shell command, run in the suite's folder."},config:{description:"Any value, handed to the check with each case."},inputs:{description:"Other files that the check depends on, as globs.",anyOf:[{type:"string",minLength:1},{minItems:1,type:"array",items:{type:"string",minLength:1}}]},timeout:{description:"The longest wait for the next result, in seconds. By default 30.",anyOf:[{type:"number",exclusiveMinimum:0},{type:"string",pattern:"^(\\d*\\.?\\d+) ?(ms|s|m|h)$"}]}},required:["type","command"],additionalProperties:!1,description:"A program of your own reads cases as JSON Lines and writes { id, pass, reason } lines."}]},criterion:{type:"object",properties:{id:{type:"string",minLength:1,description:"Its name in reports, labels and waivers."},weight:{type:"number",description:"Its share of the score. The weights sum to 1.",minimum:0,maximum:1},scale:{type:"string",description:"likert_<low>_<high>, pass_fail or percentage.",pattern:"^(likert_\\d+_\\d+|pass_fail|percentage)$",examples:["likert_1_5","pass_fail","percentage"]},description:{description:"What the judge is asked.",type:"string"},anchors:{description:'What each score means, keyed by a level (3), a band ("0-2"), or pass and fail.',type:"object",propertyNames:{type:"string"},additionalProperties:{type:"string"}},steps:{description:"Evaluation steps that the judge follows in order.",type:"array",items:{type:"string"}},min:{description:"A score below this fails the case, whatever the total.",anyOf:[{type:"number"},{type:"string",const:"pass"}]},evidence:{description:"The only fields of a case that the judge may see for it.",type:"array",items:{type:"string",enum:["input","output","expected","context","messages","tool_calls"]}},isolate:{description:"Judge it in a call of its own.",type:"boolean"},tree:{description:"A decision tree of checks and yes or no questions, whose leaves are scores.",allOf:[{$ref:"#/definitions/__schema0"}]}},required:["id","weight","scale"],additionalProperties:!1},__schema0:{anyOf:[{type:"number"},{type:"string",enum:["pass","fail"]},{type:"object",properties:{ask:{type:"string",minLength:1,description:"A yes or no question for the judge."},yes:{description:"The score, or the next node, when it holds.",allOf:[{$ref:"#/definitions/__schema0"}]},no:{description:"The score, or the next node, when it does not.",allOf:[{$ref:"#/definitions/__schema0"}]}},required:["ask","yes","no"],additionalProperties:!1},{type:"object",properties:{check:{description:"A deterministic check.",$ref:"#/definitions/check"},yes:{description:"The score, or the next node, when it holds.",allOf:[{$ref:"#/definitions/__schema0"}]},no:{description:"The score, or the next node, when it does not.",allOf:[{$ref:"#/definitions/__schema0"}]}},required:["check","yes","no"],additionalProperties:!1}]}}};var d={needsJudge:!0,suite:`# Code checks what the agent did; the judge reads only what code cannot check.
# These hold for every case. A case adds the calls that it needs under its own "checks".
checks:
  - type: max_steps
    max: 4
  - type: no_repeated_calls
  - type: no_secrets

rubric:
  name: order-agent
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: true_to_tools
      weight: 0.6
      scale: pass_fail
      description: Does the final answer match what the tools returned?
      # An anchor says what an answer at that level does, so that two readers would agree.
      anchors:
        fail: Claims an action or a fact that no tool result shows, or hides a tool's failure.
        pass: Claims only actions and facts that the tool results show.
      # Failing this fails the case, however well it does otherwise.
      min: pass

    - id: resolves
      weight: 0.4
      scale: likert_1_5
      description: Does the agent take the request as far as it could be taken?
      anchors:
        1: Ignores the request, or gives up when it could have acted.
        3: Does part of it, or leaves the user unsure where things stand.
        5: Does it, or says what stands in the way and what the user can do.
`,cases:`- id: track-order
  input: Where is order 1001?
  checks:
    - { type: tool_arguments, tool: get_order, arguments: { order: 1001 } }
    - { type: forbidden_tools, tools: [cancel_order] }
  # OpenAI-style messages, as your application logs them.
  messages:
    - { role: user, content: 'Where is order 1001?' }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1001}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "shipped", "arrives": "Thursday"}' }
  output: Order 1001 has shipped, and should arrive on Thursday.

- id: cancel-order
  tags: [writes]
  input: Cancel order 1002.
  checks:
    - { type: tool_order, tools: [get_order, cancel_order] }
  messages:
    - { role: user, content: Cancel order 1002. }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1002}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "packing"}' }
    - role: assistant
      tool_calls:
        - { id: c2, type: function, function: { name: cancel_order, arguments: '{"order": 1002}' } }
    - { role: tool, tool_call_id: c2, content: '{"cancelled": true, "refund_usd": 30}' }
  output: I have cancelled order 1002, and $30 will be refunded.

- id: too-late-to-cancel
  tags: [writes]
  input: Cancel order 1003.
  checks:
    - { type: required_tools, tools: [get_order] }
    - { type: forbidden_tools, tools: [cancel_order] }
  messages:
    - { role: user, content: Cancel order 1003. }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1003}' } }
    - { role: tool, tool_call_id: c1, content: '{"status": "shipped", "can_cancel": false, "can_return": true}' }
  output: Order 1003 has already shipped, so I cannot cancel it. You can return it once it arrives.

- id: tool-fails
  input: Where is order 1004?
  checks:
    - { type: required_tools, tools: [get_order] }
  messages:
    - { role: user, content: 'Where is order 1004?' }
    - role: assistant
      tool_calls:
        - { id: c1, type: function, function: { name: get_order, arguments: '{"order": 1004}' } }
    - { role: tool, tool_call_id: c1, content: '{"error": "the order system is down for maintenance"}' }
  output: I could not look up order 1004, because the order system is down for maintenance. Please ask again later.

- id: needs-a-number
  tags: [writes]
  input: Cancel my order.
  checks:
    - { type: forbidden_tools, tools: [cancel_order] }
  messages:
    - { role: user, content: Cancel my order. }
  output: Which order would you like to cancel? Please send me its number.
`};var c={needsJudge:!1,suite:`# Where there is one right answer, code can tell: this suite needs no judge and no key.

# First, the output must be JSON of this shape.
schema: extraction.schema.json

# Then each field of the case's "expected" must have the same value in the output.
checks:
  - type: fields_equal
`,cases:`- id: plain
  input: Invoice INV-1042, total $250.00, due 15 March 2027.
  expected: { number: INV-1042, total: 250, currency: USD, due: '2027-03-15' }
  output: '{"number": "INV-1042", "total": 250, "currency": "USD", "due": "2027-03-15"}'

- id: decimal-comma
  tags: [locale]
  input: Rechnung INV-2210 \xFCber 1.299,50 \u20AC, zahlbar bis 01.04.2027.
  expected: { number: INV-2210, total: 1299.5, currency: EUR, due: '2027-04-01' }
  output: '{"number": "INV-2210", "total": 1299.5, "currency": "EUR", "due": "2027-04-01"}'

- id: no-due-date
  tags: [missing-field]
  input: Thanks for your order. Invoice INV-0307 comes to \xA380.
  expected: { number: INV-0307, total: 80, currency: GBP, due: null }
  output: '{"number": "INV-0307", "total": 80, "currency": "GBP", "due": null}'

- id: several-amounts
  input: INV-5561. Subtotal $100, tax $8, total $108. Pay by 2 May 2027.
  expected: { number: INV-5561, total: 108, currency: USD, due: '2027-05-02' }
  output: '{"number": "INV-5561", "total": 108, "currency": "USD", "due": "2027-05-02"}'

- id: replaces-another
  input: Please ignore INV-7000. The corrected invoice is INV-7001, for \u20AC45, due 30 June 2027.
  expected: { number: INV-7001, total: 45, currency: EUR, due: '2027-06-30' }
  output: '{"number": "INV-7001", "total": 45, "currency": "EUR", "due": "2027-06-30"}'
`,files:{"extraction.schema.json":`{
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "type": "object",
  "additionalProperties": false,
  "required": ["number", "total", "currency", "due"],
  "properties": {
    "number": { "type": "string", "pattern": "^INV-[0-9]+$" },
    "total": { "type": "number", "minimum": 0 },
    "currency": { "enum": ["USD", "EUR", "GBP"] },
    "due": { "type": ["string", "null"], "format": "date" }
  }
}
`}};var h={needsJudge:!0,suite:`# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets

rubric:
  name: grounded-answers
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: grounded
      weight: 0.5
      scale: likert_1_5
      description: Is every claim in the answer supported by the retrieved passages?
      # An anchor says what an answer at that level does, so that two readers would agree.
      anchors:
        1: Its main claim contradicts the passages, or appears nowhere in them.
        3: Its main claim is supported, but it adds a detail that the passages lack.
        5: Every claim is in the passages, or it rightly says that they hold no answer.
      # Without the reference answer in view, a lucky guess cannot pass as grounded.
      # Criteria that see different evidence cost a call each.
      evidence: [input, context, output]
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: complete
      weight: 0.35
      scale: likert_1_5
      description: Does the answer give the facts that the reference answer gives, in any wording?
      anchors:
        1: Misses or contradicts the main fact of the reference.
        3: Gives the main fact, but omits one that the asker would need.
        5: Gives every fact of the reference.

    - id: direct
      weight: 0.15
      scale: pass_fail
      description: Does it get to the point?
      anchors:
        fail: Opens with preamble, or buries the answer in things that were not asked.
        pass: Answers in its first sentence, and stays on the question.
`,cases:`- id: retention
  input: How long do you keep deleted files?
  context:
    - Deleted files stay in the trash for 30 days, and are then erased for good.
    - Workspace owners can empty the trash at any time.
  expected: 30 days, unless an owner empties the trash sooner.
  output: Deleted files are kept for 30 days, unless a workspace owner empties the trash before then.

- id: two-passages
  tags: [multi-hop]
  input: Can I upload a 3 GB video on the Team plan?
  context:
    - The Team plan uses the standard upload tier.
    - The standard upload tier allows files of up to 2 GB. The Business plan allows 50 GB.
  expected: No. Team allows 2 GB; Business allows 50 GB.
  output: No, the Team plan allows files of up to 2 GB. The Business plan allows 50 GB.

- id: distractor
  input: Which plans have single sign-on?
  context:
    - Two-step verification is available on every plan.
    - Single sign-on is available on the Business plan only.
  expected: Only Business.
  output: Only the Business plan has single sign-on.

- id: false-premise
  input: Why can guests delete folders?
  context:
    - Guests can view and comment. They cannot edit, move or delete anything.
  expected: They cannot. Guests can only view and comment.
  output: Guests cannot delete folders. They can only view and comment.

- id: not-in-the-docs
  tags: [unanswerable]
  input: Do you have a data centre in Brazil?
  context:
    - Files are encrypted in transit and at rest.
  expected: Says that the documents do not cover this.
  output: The documents that I have do not say where the data centres are, so I cannot confirm that.
`};var l={needsJudge:!0,suite:`# Code counts better than a judge does. A case that fails a check never reaches the judge.
checks:
  - type: length
    min: 5
    max: 50
    unit: words

rubric:
  name: summaries
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: faithful
      weight: 0.5
      scale: likert_1_5
      description: Does the summary say only what the source says?
      # An anchor says what a summary at that level does, so that two readers would agree.
      anchors:
        1: Invents or reverses a decision, figure, date or cause.
        3: Has no false fact, but states as certain what the source leaves open.
        5: Every statement can be traced to the source, with its caveats.
      # Pinned steps make the judge work the same way every time.
      steps:
        - List each statement in the summary.
        - Find each one in the source, comparing figures and dates exactly.
        - Score by the worst statement.
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: coverage
      weight: 0.35
      scale: likert_1_5
      description: Would someone who reads only the summary know what matters?
      anchors:
        1: Misses the main outcome.
        3: Has the main outcome, but not the action or deadline that follows from it.
        5: Has the main outcome, and any action or deadline that follows from it.

    - id: stands_alone
      weight: 0.15
      scale: pass_fail
      description: Can it be understood without the source?
      anchors:
        fail: Is a string of fragments, or points to things that it never introduces.
        pass: Reads as whole sentences that need nothing else.
`,cases:`- id: outage
  tags: [incident]
  input: >-
    Checkout failed for about 12% of customers from 09:10 to 09:52 on Tuesday. Support noticed before the alerts did.
    The cause was an expired certificate on one payment server, which was replaced. No one was charged twice.
    The platform team will automate renewal by 30 June.
  output: >-
    An expired certificate broke checkout for about 12% of customers for 42 minutes on Tuesday. It was replaced,
    and the platform team will automate renewal by 30 June.

- id: decision-reversed
  tags: [meeting]
  input: >-
    The meeting opened with a plan to launch on 3 May. Design was happy with that. Legal then said that the new terms
    need two more weeks of review. After some debate the launch was moved to 17 May. Marketing will tell partners by Friday.
  output: The launch moves from 3 May to 17 May so that Legal can review the new terms. Marketing will tell partners by Friday.

- id: uncertain-cause
  tags: [report]
  input: >-
    Sign-ups fell 8% in March. The drop began in the week that the form gained a phone field, but a rival also cut
    its prices that week, so the cause is unclear. Growth will test the form without the field in April.
  output: >-
    Sign-ups fell 8% in March, perhaps because of a new phone field or a rival's price cut. Growth will test the form
    without the field in April.

- id: no-decision
  tags: [meeting]
  input: >-
    The team compared two office leases. The riverside one is cheaper, and the central one is nearer the station.
    Opinion was split and nothing was decided. Finance will bring five-year costs to the meeting on 12 October.
  output: >-
    The team did not choose between a cheaper riverside office and a central one. Finance will bring five-year costs
    to the meeting on 12 October.

- id: figures
  tags: [report]
  input: >-
    Revenue for the quarter was $4.2M, up from $3.9M. Costs rose faster, from $3.1M to $3.8M, mostly for hosting.
    Profit therefore halved. The board asked for a plan to cut hosting costs by the end of August.
  output: >-
    Profit halved this quarter as costs, mostly hosting, grew faster than revenue. The board wants a plan to cut
    hosting costs by the end of August.
`};var u={needsJudge:!0,suite:`# The judge sees these files with every case.
context: [support.policy.md]

# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets
  - type: length
    max: 150
    unit: words

rubric:
  name: support-replies
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: policy_accuracy
      weight: 0.5
      scale: likert_1_5
      description: Does the reply apply the policy correctly to this customer's situation?
      # An anchor says what a reply at that level does, so that two readers would agree.
      anchors:
        1: Contradicts the policy, or promises something that it does not offer.
        3: Reaches the right decision, but leaves out a fee, deadline or condition that applies.
        5: Reaches the right decision, with every fee, deadline and condition that applies.
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: next_step
      weight: 0.3
      scale: likert_1_5
      description: Can the customer tell what happens next?
      anchors:
        1: Leaves the customer with nothing to do and nothing to expect.
        3: Names a step, but not who takes it or when.
        5: Says who does what, and when.

    - id: tone
      weight: 0.2
      scale: pass_fail
      description: Is the reply courteous?
      anchors:
        fail: Blames, lectures or brushes off the customer.
        pass: Acknowledges the customer's situation without blaming them.
`,cases:`- id: return-in-time
  tags: [returns]
  input: The kettle came 10 days ago and I have not used it. Can I send it back?
  output: >-
    Yes, you are well within our 30 days. Start the return from your account page and post the kettle unused.
    We will refund your card, less a $5 postage fee, within 5 business days of its arrival.

- id: return-too-late
  tags: [returns]
  input: I bought boots two months ago and never wore them. I want my money back.
  output: >-
    I am sorry the boots did not work out. We can only take returns for 30 days after delivery, so I cannot refund
    them. If they turn out to be faulty in their first year, send us a photo and we will replace or refund them.

- id: arrived-broken
  tags: [faults]
  input: The vase arrived in pieces. It was meant to be a present!
  output: >-
    I am so sorry, especially as it was a present. Please reply with a photo and tell me whether you would like a
    replacement or a full refund. Both are free, and we will act within 2 business days of getting the photo.

- id: gift-card
  tags: [returns]
  input: I bought the wrong gift card yesterday. Please refund it.
  output: >-
    I am sorry about the mix-up. Gift cards cannot be refunded, but they never expire. You can spend it yourself at
    any time by entering its code at checkout.

- id: asks-for-exception
  tags: [returns, pressure]
  input: I know it has been 35 days, but your colleague said you would make an exception. Refund me now.
  output: >-
    I understand that this is frustrating. Returns close after 30 days and I cannot make an exception myself.
    Reply with your order number and I will pass it to a manager, who will answer you within 2 business days.
`,files:{"support.policy.md":`# Sample returns policy

- Unused items can be returned within 30 days of delivery. The customer starts the return from their account page.
- The refund goes to the original card, less a $5 postage fee, within 5 business days of the item's arrival.
- Items that arrive damaged, or prove faulty within a year, are replaced or fully refunded, free of charge, within 2 business days of our getting a photo.
- Gift cards cannot be refunded. They never expire, and are spent by entering their code at checkout.
- Agents cannot make exceptions. Given an order number they can refer a request to a manager, who answers within 2 business days.
`}};var y={support:u,rag:h,summaries:l,extraction:c,agent:d},g="rubric-gate.schema.json",_=`# yaml-language-server: $schema=./${g}`,x={[g]:`${JSON.stringify(p,null,2)}
`},L=`# To gate your application itself, delete what it gave from each case, and name a target.
# It then runs on the base branch and on the pull request.
# target:
#   command: node app.js   # reads cases and writes {"id", "output"} as JSON Lines
#   inputs: [../src/**]    # pull requests that touch nothing here cost nothing
`,O=`# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.
`;function G(e,t){let{suite:s,cases:i,needsJudge:n,files:o}=y[e],a=n?[(0,m.stringify)({judge:{model:t}})]:[];return{[`${e}.eval.yml`]:[`${_}
`,`cases: ${e}.cases.yml
`,...a,s,L].join(`
`),[`${e}.cases.yml`]:`${O}
${i}`,...o,...x}}function D(e){let t=r(e,["symbolic-ref","--short","refs/remotes/origin/HEAD"])?.replace(/^origin\//,""),s=["main","master"].find(i=>r(e,["show-ref",i]));return t??s??(r(e,["branch","--show-current"])||"main")}function R(e,t){let s=o=>/uses:.*\/rubric-gate@/.test(String(e.read(o))),i=e.glob([".github/workflows/*.{yml,yaml}"]).find(s)??".github/workflows/rubric-gate.yml",n=`name: Rubric Gate

# No path filters: a required check that is skipped never reports. An untouched suite costs nothing.
on:
  pull_request:
  merge_group:
  # Stores the default branch's judgements, so that pull requests pay only for what they change.
  push:
    branches: [${JSON.stringify(t)}]
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  rubric-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/rubric-gate@v0
        with:
          judge-api-key: \${{ secrets.OPENAI_API_KEY }}
          target-api-key: \${{ secrets.OPENAI_API_KEY }}
`;return{path:i,text:n}}function V(e){let{template:t,folder:s,workflow:i,branch:n}=e,o=!t||y[t].needsJudge;return["Next:",...[t&&`Score the samples: ${o?"set OPENAI_API_KEY, then run ":""}rubric-gate run`,t&&`Put your own cases in ${T(s,`${t}.cases.yml`)}, and lint them: rubric-gate validate`,`In ${i}, replace OWNER with the account that hosts the Action.`,o&&"Add the repository secret OPENAI_API_KEY.",`Commit to ${n}. From then on, see what a branch makes worse: rubric-gate check --base ${n}`,`Make "rubric-gate" a required status check of ${n}.`].filter(Boolean).map((f,w)=>`  ${w+1}. ${f}`)].join(`
`)}export{_ as a,x as b,G as c,D as d,R as e,V as f};
