/** Each field is a pattern, in which a space may also be a hyphen, an underscore or nothing. Case is ignored. */
export interface Language {
  secret: string
  /** Over a table's column, these say that it tells what is really so. */
  truth: string
  /** Names for the GM, and set phrases. */
  gm?: string
  /** Words with an everyday meaning too. These count only as a whole title, or with `before` or `after`. */
  ambiguous?: string
  /** What goes before a name to say "notes for the GM" or "GM only". */
  before?: string
  after?: string
}

/** A name that is mostly something else, such as PJ or Gardien, is listed only within its set phrases. */
export const LANGUAGES: Record<string, Language> = {
  Arabic: { secret: '(?:ال)?(?:سر|أسرار)', truth: '(?:ال)?حقيقة' },
  Chinese: {
    secret: '[秘祕]密',
    truth: '真相|真假|真[伪偽]',
    gm: '守[秘祕]人|守密人|地下城主',
    ambiguous: 'KP|主持人',
    before: '[仅僅][限供]?|[给給]',
    after: '[笔筆][记記]|信息|[资資][讯訊]|[专專]用|[须須]知|[备備][注註]|提示|可[见見]',
  },
  Czech: {
    secret: 'tajemstv[ií]|tajn[éáý]',
    truth: 'pravda|pravdiv[ée]|skutečnost',
    gm: 'p[áa]na? jeskyn[ěe]|(?:(?:jen |pouze |pozn[áa]mk[ay] )?pro|pozn[áa]mk[ay]) PJe?',
    ambiguous: 'vypravěče?',
    before: '(?:jen |pouze |pozn[áa]mk[ay] )?pro|pozn[áa]mk[ay]',
  },
  Dutch: {
    secret: 'geheim(?:en?)?',
    truth: 'waarheid|onwaar',
    gm: 'spelleider',
    before: '(?:alleen )?voor de',
    after: 'notities?',
  },
  Finnish: { secret: 'salaisuu(?:s|det)', truth: 'totuus|totta', gm: 'pelinjohtaja(?:n|lle)?|PJ:lle' },
  French: {
    secret: 'secrètes?',
    truth: 'v[ée]rit[ée]s?|vraie?s?|v[ée]racit[ée]|r[ée]alit[ée]|V / F',
    gm: 'MJ|(?:ma[îi]tre(?:sse)?|meneu(?:r|se)) d[eu] jeu|(?:notes? (?:du|pour le)|r[ée]serv[ée] au) gardien',
    ambiguous: 'meneur|caché',
    before: '(?:notes?|infos?|secrets?)(?: du| au| pour le)?|pour le|r[ée]serv[ée]e?s?(?: au)?',
    after: 'uniquement|seulement',
  },
  German: {
    secret: 'geheim(?:e[rs]?|nis|nisse)',
    truth: 'wahr(?:heit|heitsgehalt|e[rs]?)?|W / F',
    gm: 'SL|spielleit(?:er(?:in|s)?|ung)',
    ambiguous: 'meister|verborgen',
    before: '(?:nur |hinweise? |notiz(?:en)? |infos? )?für(?: den| die)?|nur',
    after: 'info(?:s|rmation|rmationen)?|notiz(?:en)?|wissen|hinweise?',
  },
  Hebrew: { secret: 'סוד(?:ות)?', truth: 'ה?אמת', gm: '[לה]?שה["״]ם' },
  Hungarian: {
    secret: 'titok|titkok|titkos',
    truth: 'igaz(?:ság)?',
    gm: '(?:kalandmester|mesélő)nek|kalandmester',
  },
  Italian: {
    secret: 'segret[oiae]',
    truth: 'verità|vero|realtà',
    gm: '(?:(?:not[ae] |solo )?per il|not[ae] del|note|solo) (?:master|custode)',
    ambiguous: 'narratore|nascosto',
    before: '(?:not[ae] |solo )?per il|not[ae](?: del)?|solo',
  },
  Japanese: {
    secret: '秘密|秘匿',
    truth: '真相|真実|真偽|正体',
    gm: 'ゲームマスター',
    ambiguous: 'KP|キーパー',
    after: '専用|向け|用|情報|メモ|のみ',
  },
  Korean: {
    secret: '비밀',
    truth: '진실|진상|진위',
    ambiguous: 'KP|키퍼|마스터|수호자',
    after: '전용|용|메모|노트|정보',
  },
  'Norwegian and Danish': {
    secret: 'hemmelig(?:t|he[dt](?:er)?)?',
    truth: 'sannhet(?:en)?|sandhed(?:en)?|sandt',
    gm: 'spill?leder(?:en|ens)?',
  },
  Polish: {
    secret: 'sekrety?|tajemnic[aey]|tajn[eay]',
    truth: 'prawda|prawdziw[aey]',
    gm: 'MG|mistrza? gry|notatki strażnika',
    ambiguous: 'ukryte',
    before: '(?:tylko |notatk[ai] |informacje |uwagi )?dla|notatk[ai]|tylko',
  },
  Portuguese: {
    secret: 'segredos?',
    truth: 'verdade|verdadeir[oa]|realidade',
    gm: 'mestre d[eo] jogo|(?:notas|anotações) do guardião',
    ambiguous: 'mestre|narrador',
    before:
      '(?:notas?|anotações|dicas?|segredos?) d[oe]|(?:notas? |s[óo] |apenas |somente )?(?:para o|pro)|s[óo]|apenas',
  },
  Russian: {
    secret: 'секрет(?:ы|но|ное)?|тайн(?:[аы]|ое)',
    truth: 'правда|истина|на самом деле',
    gm: '[ГД]М[ау]?|(?:заметки|для) хранителя',
    ambiguous: 'мастер[ау]?|ведущ(?:ий|его|ему)|скрытое',
    before: '(?:только |заметк[аи] |информация )?для|заметк[аи]|только',
  },
  Spanish: {
    secret: 'secret[oa]s?',
    truth: 'verdad|verdader[oa]|veracidad|realidad',
    gm: 'directora? del? juego|notas? (?:del|para el) guardi[áa]n|(?:notas? del|para el) master',
    ambiguous: 'DJ|máster|narrador|oculto',
    before: '(?:notas?|secretos?)(?: del?)?|(?:notas? |s[óo]lo |información )?para(?: el)?|s[óo]lo',
  },
  Swedish: {
    secret: 'hemlig(?:t|het|heter)?',
    truth: 'sanning(?:en)?|sant',
    gm: 'SL|spelledar(?:e|en|ens)',
    before: '(?:endast |bara )?för|endast',
    after: 'anteckningar',
  },
  Ukrainian: {
    secret: 'секрети|таємниц[яі]|таємно',
    truth: 'правда|істина|насправді',
    ambiguous: 'майст(?:ер|ра)|ведуч(?:ий|ого)',
    before: '(?:лише |тільки |нотатки )?для|нотатки',
  },
}
