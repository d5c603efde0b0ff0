// Where the libraries' lists need correcting for a classroom. All of it is model-written for this project.

/** In the pattern language of `obscenity`, where a bar is the edge of a word. */
export const MORE_ENGLISH = [
  ...['dumbass', 'jackass', 'fatass', 'smartass', 'douchebag', 'biatch', 'phuck', '|shyt', 'sh*t', 'b*tch'],
  ...['|stfu|', '|wtf|', '|kys|', 'kilyourself', 'tlqkf', '|s[s]ibal', '|s[s]hibal'],
]

export const MORE_KOREAN =
  /[시씨]이*[발빨팔]|[빙븅]신|찐따|씹[새쌔창]|개[새쌔]$|미친_?[놈년]|(^|_)(등신|애자|니미)(아|야|_|$)/

/** Ordinary words and names that the libraries take for foul ones. */
export const ORDINARY_ENGLISH = new RegExp(
  `\\b(${[
    'assyria|assort|assonan|analges|analects|annals|cockpit|cockscomb|cocksure|cumin|cummerbund|cumquat|cummings',
    'dicki[en]|dicks?on|dickerson|fagin|feckless|fuku[oy]|oceanus|pissar|pussycat|pussyfoot|pussy willow|rapped',
    'retardant|scat\\b|shiitake|traffick|vandyke|booby trap|blue tits?\\b|great tits?\\b|moby.dick|pen is\\b',
  ].join('|')})\\w*`,
  'gi',
)

/** The same for Korean, where a word runs on into the next, so what is on either side decides. */
export function ordinaryKorean(animals: readonly string[]): RegExp {
  const harmless = animals.filter((animal) => !/^(개|돼지|쥐)$/.test(animal))
  return new RegExp(
    [
      '(?<=[가-힣])(보지|자지|리발|치발|띠발|발씨|시방|시바|[개게](같|소리|논|년)|닥쳐|뒤져|뒤질|자위|야스|애널|허벌)',
      '(?<![가-힣])새끼(?= ?(손|발|줄|를|가|들|동물|' + animals.join('|') + '))',
      `(?<=(${harmless.join('|')}|의) ?)새끼`,
      '[보자]지(?=[도는를]? ?(마|말|않|못))',
      '(?<=(불|화면|폰|[이가]) ?)꺼져',
      '시바(?= ?(견|이누|신))|시발(점|역)(?![수시])|게 ?같|색깔|졸라(?=[매맨맬맸서대요])',
      '세 ?끼|새 ?까|좇|쫒|운지|셰리|텐가|가카|야스[민쿠]|자위[권대]|뒤져(?= ?[보봐내])|닥쳐[오온올와]|조까짓',
      '노무|마이애미|뚝배기|빻|삐걱|소추|시녀|앰[뷸프]|오크|존귀|후려|쉰내|이따위|자살골|돌팔이|매국노|박정희|색스폰',
    ].join('|'),
    'g',
  )
}
