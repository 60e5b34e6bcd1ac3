// Words that tell a ladder of scores from a list that happens to be numbered. Most ladders show by their form alone,
// in any language; these words decide only the forms that lists share.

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
  unclear incoherent contradicts fails not_at_all very_low strongly_disagree
  insulting deficiente insuffisant* mal malo mala pésim* incorrect* inaceptable péssim* ruim errad* mauvais* nul faux fausse médiocre inacceptable pessim*
  scars* sbagliat* schlecht* falsch* ungenügend mangelhaft unbrauchbar slecht onjuist dålig* dårlig* huono* zły źle zła
  špatn* rossz kötü yanlış buruk salah tệ kém плох* ужасн* неверн* поган* κακ* גרוע खराब गलत
  差 糟 错误 錯誤 不正确 悪 不正確 誤り 나쁨 나쁘 부정확 سيئ سيء ضعيف แย่`);

export const soundsMiddling = anyOf(`
  fair average ok okay acceptable adequate moderate* neutral partly partial* somewhat mostly broadly largely mediocre
  regular aceptable parcial* razoável moyen* passable partiel* sufficiente discret* parzial* mittel* befriedigend
  ausreichend teilweise matig redelijk voldoende medel* middels keskiverto* tyydyttäv* średni* przeciętn* průměrn*
  közepes orta kısmen cukup sedang trung_bình средн* удовлетворительн* нормальн* частичн* середн* μέτρι* בינוני औसत
  一般 中等 部分 尚可 普通 一部 概ね やや 보통 부분 متوسط مقبول ปานกลาง พอใช้`);

export const soundsBest = anyOf(`
  excellent* perfect* outstanding best great flawless exceptional* exemplary superb fully completely entirely very_good
  very_high strongly_agree extremely
  excelente muy_bien muy_buen* totalmente completamente ótim* perfeit* parfait* très_bien très_bon* entièrement ottim*
  eccellente perfett* ausgezeichnet* hervorragend* sehr_gut perfekt* vollständig* exzellent* uitstekend utmärkt fremragende
  erinomai* doskonał* bardzo_dobr* výborn* kiváló mükemmel çok_iyi sempurna sangat_baik xuất_sắc отличн* превосходн*
  идеальн* полностью відмінн* άριστ* εξαιρετικ* מצוין उत्कृष्ट
  优秀 優秀 完美 极好 很好 非常好 完全 完璧 最高 非常に良 とても良 優れ 우수 훌륭 완벽 매우_좋 ممتاز ดีมาก ยอดเยี่ยม`);

/** "Does not contradict the policy" is a requirement, whatever else it sounds like. */
export const forbids = anyOf('no never avoid* without does_not doesn do_not don is_not isn must_not free_of nothing');

/** Beside a number, these make it a score. */
export const namesScore = anyOf(`
  score* rating rated pts star stars punto* puntuación puntaje nota punkt* bewertung punteggio voto pont* nilai skor* điểm bod* punct*
  estrella* étoile* stern* poäng piste* puan балл* оценка ocena 分 点 點 星 점 درجة نقاط نقطة अंक คะแนน`);

/** Beside a number these may name a score, or one of several items. */
export const namesLevel = anyOf(`
  level grade point points nivel nível niveau stufe livello poziom seviye уровень レベル 级 級 단계 مستوى`);

/** Leads in to levels. */
export const introducesScale = anyOf(`
  scale rate rating grade levels escala échelle skala scala schaal шкал* 评分 評分 評価 척도 مقياس`);

/** Leads in to things that must all hold. */
export const introducesRequirements = anyOf(`
  all each every must steps requirements conditions checklist items rules questions fields sections includes include
  these following checks verify ensure names contains covers mentions lists todos todas pasos requisitos debe deve tous toutes étapes doit tutti alle schritte muss
  moet wszystkie все всех шаги должен 所有 全部 步骤 必须 すべて 全て 手順 모두 모든 جميع सभी`);

/** Leads in to the application's own codes, such as ticket priorities. */
export const introducesCodes = anyOf(`
  priorit* severit* urgency code codes menu option options press tier tiers categor* status plan plans size sizes zone zones label
  labels map maps mapping legend`);
