// Words that tell a ladder of scores from a list that happens to be numbered. Five rungs are a ladder by their form
// alone, in any language; these words show a list for what it is, and settle the texts that look like both.

const UNSPACED = /[\u0600-\u06ff\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]/;

/** A test for whole words, or for their starts where one ends in `*`. In scripts without spaces, any part counts. */
function anyOf(vocabulary: string): (text: string) => boolean {
  const needles = vocabulary
    .trim()
    .split(/\s+/)
    .map((word) => (UNSPACED.test(word) ? word : ` ${word} `.replace('* ', '')).replaceAll('_', ' '));
  return (text) => {
    const words = ` ${text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, ' ')} `;
    return needles.some((needle) => words.includes(needle));
  };
}

export const soundsWorst = anyOf(`
  bad poor terrible awful worst wrong incorrect inaccurate unacceptable useless unusable unhelpful irrelevant rude hostile
  unclear incoherent contradicts ignores misses unrelated inutile off_topic dismissive offensive nonsens* fabricated unreadable fails not_at_all very_low strongly_disagree
  insult* väär* błędn* groser* inútil deficiente insuffisant* mal malo mala pésim* incorrect* inaceptable péssim* ruim errad* mauvais* nul faux fausse médiocre inacceptable pessim*
  scars* sbagliat* schlecht* falsch* ungenügend mangelhaft unbrauchbar slecht onjuist dålig* dårlig* huono* zły źle zła
  špatn* rossz kötü yanlış buruk salah tệ kém плох* ужасн* неверн* поган* κακ* גרוע खराब गलत
  差 糟 错误 錯誤 不正确 悪 不正確 誤 나쁨 나쁘 부정확 سيئ سيء ضعيف แย่`);

export const soundsMiddling = anyOf(`
  fair average ok okay acceptable adequate moderate* neutral partly partial* somewhat mostly broadly largely mediocre
  half most some few minor slightly generally osittain częściow* sebagian teils meist* algun* plutôt
  regular aceptable parcial* razoável moyen* passable partiel* sufficiente discret* parzial* mittel* befriedigend
  ausreichend teilweise matig redelijk voldoende medel* middels keskiverto* tyydyttäv* średni* przeciętn* průměrn*
  közepes orta kısmen cukup sedang trung_bình средн* удовлетворительн* нормальн* частичн* середн* μέτρι* בינוני औसत
  一般 中等 部分 尚可 普通 一部 半分 ほぼ 概ね やや 보통 부분 متوسط مقبول ปานกลาง พอใช้`);

export const soundsBest = anyOf(`
  excellent* perfect* outstanding best great flawless exceptional* exemplary superb fully completely entirely very_good
  very_high strongly_agree extremely
  excelente muy_bien muy_buen* totalmente completamente ótim* perfeit* parfait* très_bien très_bon* entièrement ottim*
  eccellente perfett* ausgezeichnet* hervorragend* sehr_gut perfekt* vollständig* exzellent* uitstekend utmärkt fremragende
  erinomai* doskonał* bardzo_dobr* výborn* kiváló mükemmel çok_iyi sempurna sangat_baik xuất_sắc отличн* превосходн*
  идеальн* полностью відмінн* άριστ* εξαιρετικ* מצוין उत्कृष्ट
  优秀 優秀 完美 极好 很好 非常好 完全 完璧 最高 非常に良 とても良 優れ 우수 훌륭 완벽 매우_좋 ممتاز ดีมาก ยอดเยี่ยม`);

/** The ends of a ladder of amounts. Requirements use these words too, so alone they prove little. */
export const soundsLacking = anyOf(`
  no none not nothing never without doesn empty kein* nicht ningun* ningún nada aucun* pas nessun* nenhum* não нет не
  没有 毫无 ない 없`);
export const soundsWhole = anyOf(`
  all every everything always complete thorough comprehensive exhaustive warm alle* todo* toda* tou* tutt* täysin
  tamamen все 全部 すべて 모든`);

/** Beside a number, these make it a score. */
export const namesScore = anyOf(`
  score* rating rated pts star stars punto* puntuación puntaje nota punkt* bewertung punteggio voto pont* nilai skor* điểm bod* punct*
  estrella* étoile* stern* poäng piste* puan балл* оценка ocena 分 点 點 星 점 درجة نقاط نقطة अंक คะแนน`);

/** Beside a number these may name a score, or one of several items. */
export const namesLevel = anyOf(`
  level grade point points nivel nível niveau stufe livello poziom seviye mức cấp taso nivå szint úroveň рівень
  tingkat ระดับ स्तर επίπεδο רמה уровень レベル 级 級 단계 مستوى`);

/** Beside a number, these make it one of several things, or an amount. */
export const namesItem = anyOf(`
  step* rule item* check requirement question part section phase stage task turn tier option slide chapter line field
  criterion condition fact day* week* month* year* hour* minute* night* kg gb q schritt regel frage tag tage paso regla día*
  étape règle jour* passo etapa stap steg krok vaihe adım bước langkah шаг день 步骤 第 手順 ステップ 分钟 日 단계`);

/** After a number, these say what earns it: "1 if", "5は". */
export const definesLevel = anyOf(
  'if when means indicates si se wenn bedeutet significa signifie если означает は 表示 代表',
);

/** The things that an output is commonly required to hold. */
export const namesPart = anyOf(`
  name date amount currency reference number id address price fee total deadline greeting apology signature sign_off link
  title email phone subject summary step steps window reason`);

/** The verbs that requirements and steps commonly open with. */
export const opensRequirement = anyOf(`
  no never must should do does avoid* greet* apologi* acknowledge* thank* confirm* state* name* mention* include* list* give*
  offer* ask* explain* provide* use* sign* end ends close* open* start* check* verify verifies read* find* compare* identif*
  cite* quote* link* keep* stay* call* return* contain* has tell* suggest* recommend* summari* flag* ensure* look*`);

/** Leads in to levels. */
export const introducesScale = anyOf(`
  scale rate rating grade levels score scoring califica* puntúa notez bewerte* valuta avalie arvioi oceń оцените escala échelle skala scala schaal шкал* 评分 評分 評価 척도 مقياس`);

/** Leads in to things that must all hold. */
export const introducesRequirements = anyOf(`
  all any each_of required elements properties order folgende* prüfe si every must should needs steps requirements conditions checklist items rules questions fields sections
  include* contain* cover* mention* lists names follows checks verify ensure fail fails if_it only_if
  todos todas pasos requisitos debe* deve* inclu* cumpl* tous toutes étapes doit contien* tutti alle schritte muss müssen
  soll* enthalten enthält moet bevat* måste ska skal må oltava täytyy pitää tulee sisäl* kaikki musi powin* zawiera*
  wszystkie musí obsah* kell tartalmaz* trebuie içermel* gerek* adımlar* harus wajib phải cần все всех шаги долж* содерж*
  повин* πρέπει חייב* 所有 全部 步骤 必须 需要 包含 包括 任何 任一 すべて 全て 手順 含 満た いずれか 모두 모든 포함 جميع يجب ต้อง सभी चाहिए`);

/** Before a run of single words, even as a question, these make them the parts of a whole. */
export const asksForParts = anyOf(`
  complete present include* contain* cover* mention* fields section* part parts vollständig enthält complet* inclu* contien*`);

/** Leads in to the application's own codes, such as ticket priorities. */
export const introducesCodes = anyOf(`
  priorit* severit* urgency code codes menu option options press tier tiers categor* status plan plans size sizes zone zones label
  labels map maps mapping legend`);
