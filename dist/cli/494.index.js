const se=494,ne=[494],oe={494:((te,L,u)=>{u.d(L,{exportAs:()=>Z});var E=u(3024),A=u(6760),S=u(3916),j=u(4522),D=u(7612),p=u(5425),H=u(3284),g=u(8992),P=u(1793),N=u(4605),y=u(6848),U=u(8987),f=u(9970),K=u(9711);function v(e,s){return(e.evidence??K.S4).includes(s)}function O(e,s){const{id:a,description:n,steps:t=[],tree:c}=e,o=v(e,"context")?s?.context??[]:[];return[n?.trim()||`Judge the output's ${a.replaceAll("_"," ")}.`,...t,...c===void 0?[]:[`Decide as follows.
${M(c,"")}`],...o.map(({text:r})=>`Reference document:
${r.trim()}`)]}function M(e,s){if(typeof e!="object")return`The level is ${e}.`;const a="ask"in e?e.ask:`Does the output pass the check ${JSON.stringify(e.check)}?`,n=t=>`
${s}- If ${t}: ${M(e[t],`${s}  `)}`;return a+n("yes")+n("no")}function $(e,s){return e.criteria.flatMap((a,n)=>{const[t,c,o]=s(a)||[];return!t||!o?[]:[{path:["rubric","criteria",n,t],message:`criterion "${a.id}": ${c}`,fix:o}]})}function I(e){return $(e,({tree:s})=>s!==void 0&&["tree","its decision tree became instructions, so a model follows it and runs its checks, instead of code","Compare some scores from both tools before you rely on it."])}const x=10,R={input:"INPUT",output:"ACTUAL_OUTPUT",expected:"EXPECTED_OUTPUT",context:"CONTEXT",tool_calls:"TOOLS_CALLED"},d=e=>JSON.stringify(e);function W({rubric:e,suite:s}){const{criteria:a,pass_threshold:n}=e,t=l=>l.map(([m,b])=>`${d(m)}: ${b}`).join(", "),c=a.flatMap(l=>{const m=C(l);return m===void 0?[]:[[l.id,m]]}),o=`"""Written by rubric-gate export. Give \`metrics\` to DeepEval, or call passes() for the rubric's own verdict."""

from deepeval.metrics import GEval
from deepeval.metrics.g_eval import Rubric
from deepeval.test_case import LLMTestCase, SingleTurnParams

MODEL = ${s?.judge?d(s.judge.model):"None  # DeepEval's default"}
PASS_THRESHOLD = ${n}
WEIGHTS = {${t(a.map(({id:l,weight:m})=>[l,m]))}}
MINIMUMS = {${t(c)}}

metrics = [
${a.map(l=>k(l,n,s)).join(`
`)}
]


def passes(test_case: LLMTestCase) -> bool:
    scores = {metric.name: metric.measure(test_case) for metric in metrics}
    total = sum(weight * scores[name] for name, weight in WEIGHTS.items()) / sum(WEIGHTS.values())
    return round(total, 9) >= PASS_THRESHOLD and all(scores[name] >= least for name, least in MINIMUMS.items())
`,r={path:["rubric","pass_threshold"],message:"DeepEval has no weights: it holds each metric to a threshold of its own, here its min or else the rubric's",fix:"For the weighted verdict, call the exported file's passes(test_case)."},h=$(e,l=>(0,f._K)(l).high>x&&["scale",`${l.scale} became 0 to ${x}, the widest scale that GEval has`,"Reword any text that names a score."]),i=$(e,l=>{const m=["expected","context","tool_calls","messages"].filter(w=>v(l,w)&&!G(l,s).some(T=>T===w)&&(s?s.cases.some(T=>T[w]!==void 0):l.evidence)),b=`the judge is not shown ${m.join(" or ")}: GEval reads one turn, and only fields that every case has`;return m.length>0&&["evidence",b,"Extend evaluation_params, or use ConversationalGEval for messages."]});return{text:o,gaps:[...a.length>1?[r]:[],...h,...i,...I(e)]}}function C(e){return e.min===void 0?void 0:(0,f.j7)((0,f.In)(e.min),(0,f._K)(e))}function G(e,s){const a=t=>t==="input"||t==="output"||(s?s.cases.every(c=>c[t]!==void 0):e.evidence!==void 0),n=Object.keys(R).filter(t=>v(e,t)&&a(t));return n.length>0?n:["output"]}function k(e,s,a){const n=O(e,a),t=o=>o.map(r=>`
            ${r},`).join(""),c=F(e).map(({low:o,high:r,text:h})=>`Rubric(score_range=(${o}, ${r}), expected_outcome=${d(h)})`);return`    GEval(
        name=${d(e.id)},
        criteria=${d(n[0]??"")},
        evaluation_steps=[${t(n.map(d))}
        ],
        rubric=[${t(c)}
        ],
        evaluation_params=[${G(e,a).map(o=>`SingleTurnParams.${R[o]}`).join(", ")}],
        threshold=${C(e)??s},
        model=MODEL,
    ),`}function F(e){const s=(0,f._K)(e),a=r=>s.high>x?Math.round((0,f.j7)(r,s)*x):r,n=Object.entries(e.anchors??{}).flatMap(([r,h])=>{const i=(0,U.B)(r,s);return i?[{low:a(i.low),high:a(i.high),text:h}]:[]}),[t,c]=[a(s.low),a(s.high)];n.some(r=>r.low===t)||n.push({low:t,high:t,text:"Does not meet the criterion."}),n.some(r=>r.high===c)||n.push({low:c,high:c,text:"Meets the criterion."});const o=[];for(const r of n.sort((h,i)=>h.low-i.low||h.high-i.high)){const h=o.at(-1);h&&r.high<=h.high?h.text+=` Or: ${r.text}`:o.push({...r,low:Math.max(r.low,(h?.high??-1)+1)})}return o}var J=u(8815);const B=`# Written by rubric-gate export. In a promptfoo config: defaultTest: file://THIS_FILE
# The judge is shown these variables of a test, where it has them: input, expected, context, messages, tool_calls.
`,X={context:"Context",input:"Input",messages:"Conversation",tool_calls:"Tool calls",expected:"Reference answer"};function Q({rubric:e,suite:s}){const a={threshold:e.pass_threshold,options:s?.judge&&{provider:`openai:chat:${s.judge.model}`},assert:e.criteria.map(t=>({type:"llm-rubric",metric:t.id,weight:t.weight,value:V(t,s)}))},n=$(e,({min:t})=>t!==void 0&&["min",`min (${t}) is left out: under a test's threshold, promptfoo lets no single assertion fail the test`,"To enforce it, give the test an assertScoringFunction that reads this metric."]);return{text:B+(0,J.As)(a,{lineWidth:0,blockQuote:"literal"}),gaps:[...n,...I(e)]}}function V(e,s){const{kind:a,low:n,high:t}=(0,f._K)(e),c=Object.entries(e.anchors??{}).map(([i,l])=>`${i}: ${l}`),o=a==="pass_fail"?"Give the score 1 for pass and 0 for fail.":`Choose a level from ${n} to ${t}, and give the score (level - ${n}) / ${t-n}.`,r=[`Criterion: ${e.id}`,...O(e,s),...c,o].join(`
`),h=Object.entries(X).filter(([i])=>v(e,i)).map(([i,l])=>`{% if ${i} %}${l}: {{ ${i} if ${i} is string else ${i} | dump }}{% endif %}`);return[z(r),...h].join(`
`)}function z(e){return e.replace(/\{+[{%#]|#\}/g,s=>`{{ "${s}" }}`)}const Y={promptfoo:Q,deepeval:W,json:({rubric:e})=>({text:`${JSON.stringify(e,null,2)}
`,gaps:[]})};async function Z(e,s,a){const{subject:n,problems:t}=q(s[0],a)??await _(s,a);if(!n||(0,j.C)(t))return{problems:t};const{text:c,gaps:o}=Y[e](n),r=[...o,...n.suite?ee(n.suite,e):[]].map(({path:h,message:i,fix:l})=>({rule:"not-exported",severity:"warning",...n.locate(h),message:i,fix:l}));return{text:c,problems:r}}function q(e,{cwd:s}){if(!e||/\.eval\.\w+$/i.test(e))return;const a=new H.p((0,E.realpathSync)(s)),n=a.relativePath((0,A.resolve)((0,E.realpathSync)(s),e)),t=new p.Ku,c=new p.HG(t,()=>({file:n,line:1,column:1})),o=new N.v(a,".").document({written:n,scope:c});if(!o||(0,y.fK)(o.value,["cases"])||(0,y.fK)(o.value,["rubric"]))return;const r=(0,D.q)(o.value,new p.HG(t,o.locate));return{subject:r&&{rubric:r,locate:i=>(0,p.df)(o.locate(i.slice(1)))},problems:t.sorted()}}async function _(e,s){const a=await(0,P.OH)({suites:e},s);await a.close();const{problems:n}=a;if((0,j.C)(n))return{problems:n};const t=a.suites.flatMap(({suite:o})=>o.rubric?{suite:o,rubric:o.rubric,locate:o.locate}:[]);if(t.length===1)return{subject:t[0],problems:n};if(t.length>1)throw new S.eb(`Name the suite to export: ${(0,g.p_)(t.map(({suite:o})=>o.file))} have rubrics.`);const c=(0,g.p_)(a.suites.map(({suite:o})=>o.file));throw new S.eb(`There is no rubric to export in ${c}. Name a suite that has a "rubric", or a rubric file.`)}function ee(e,s){const a=e.cases.filter(({rubric:c,criteria:o,checks:r})=>c??o??r).length,n=[["schema",e.schema!==void 0,"the output schema"],["checks",e.checks.length>0,(0,g.U9)(e.checks.length,"check")],["cases",a>0,`the checks and criteria that belong to ${(0,g.U9)(a,"single case")}`],["context",s==="json"&&e.context.length>0,"the context files"]],t="Rebuild that in the other tool, or expect verdicts to differ.";return n.flatMap(([c,o,r])=>o?{path:[c],message:`only the rubric is exported, without ${r}`,fix:t}:[])}})};export{se as id,ne as ids,oe as modules};
