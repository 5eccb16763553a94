# Claims that say otherwise than their own quotes, and honest ones that only look as if they did.
wiki: bare
steps:
  ferry: &ferry "# Ferry year\n\nThe ferry carried 4,300 cars and 1,250 bicycles in the summer.\n\nThe ramp can bear 180 tonnes. Dogs may travel on the upper deck.\n"
  load: &load {source: *ferry, quote: "The ferry carried 4,300 cars and 1,250 bicycles in the summer."}
  ramp: &ramp {source: *ferry, quote: "The ramp can bear 180 tonnes."}
  dogs: &dogs {source: *ferry, quote: "Dogs may travel on the upper deck."}
  rise: &rise {source: &rose "Landings of herring rose by 18% in the spring.", quote: *rose}
  from: &from {source: &span "Landings of herring rose from 120 to 480 tonnes.", quote: *span}
  most: &most {source: &cap "A crate may weigh at most 25 kg.", quote: *cap}
  crops: &crops {source: "Barley yielded 610 sacks on the upper field. Oats yielded 340 sacks on the lower field.\n", quote: "Barley yielded 610 sacks on the upper field."}
  wrong: &wrong {errors: [claim-contradicted]}
  lacks: &lacks {warnings: [claim-unsupported]}
cases:
  - {<<: [*ramp, *wrong], name: a claim with another number, claim: "The ramp can bear 500 tonnes.", says: '"500 tonnes" where its quote has "180 tonnes"'}
  - {<<: [*ramp, *wrong], name: a paraphrase with another number, claim: "Lorries of 500 tonnes may use the ramp."}
  - {<<: *wrong, name: a claim with another unit, source: &lease "The mooring lease runs for 18 months from signing.", claim: "The mooring lease runs for 18 years from signing.", quote: *lease}
  - {<<: [*load, *wrong], name: figures in each other's place, claim: "The ferry carried 1,250 cars and 4,300 bicycles in the summer."}
  - {<<: [*load, *wrong], name: a bound that the quote's figure breaks, claim: "The ferry carried over 5,000 cars in the summer."}
  - {<<: [*load, *wrong], name: a rough figure that is far off, claim: "The ferry carried about 9,000 cars in the summer."}
  - {<<: [*most, *wrong], name: a ceiling becomes a floor, claim: "A crate may weigh at least 25 kg."}
  - {<<: [*most, *wrong], name: a ceiling becomes a floor in a comparative, claim: "A crate must weigh greater than 25 kg."}
  - {<<: *most, name: a ceiling is a denied comparative, claim: "A crate may weigh no greater than 25 kg."}
  - {<<: *wrong, name: the end is given as the start, source: &trip "The crossing was cut from 50 minutes to 35 minutes.", claim: "The crossing is now 50 minutes, down from 35 minutes.", quote: *trip}
  - {name: the start is given last, source: *trip, claim: "The crossing is now 35 minutes, down from 50 minutes.", quote: *trip}
  - {<<: *wrong, name: a negation is dropped in Chinese, source: &no "这艘渡轮不运送卡车。", claim: "这艘渡轮运送卡车。", quote: *no}
  - {<<: *wrong, name: never becomes always, source: &never "The ferry never sails in fog.", claim: "The ferry always sails in fog.", quote: *never}
  - {<<: *wrong, name: all becomes none, source: &all "All boats carry a spare anchor.", claim: "No boats carry a spare anchor.", quote: *all}
  - {name: not always is no never, source: &some "The ferry does not always sail in fog.", claim: "The ferry sails in fog.", quote: *some}
  - {<<: *wrong, name: a unit takes another ending in Russian, source: &ru "Срок аренды причала составляет 24 месяца.", claim: "Срок аренды причала составляет 36 месяцев.", quote: *ru}
  - {<<: [*rise, *wrong], name: a rise becomes a fall, claim: "Landings of herring fell by 18% in the spring."}
  - {<<: [*rise, *wrong], name: a rise becomes a fall with no figure, claim: "Herring landings fell in the spring."}
  - {<<: [*from, *wrong], name: the start and the end change places, claim: "Landings of herring rose from 480 to 120 tonnes."}
  - {<<: [*dogs, *wrong], name: a claim adds a negation, claim: "Dogs may not travel on the upper deck."}
  - {<<: [*dogs, *wrong], name: a longer claim adds a negation, claim: "The ferry's rules say dogs may not travel on the upper deck."}
  - {<<: *wrong, name: a claim drops the negation of one clause, source: &fog "The ferry does not sail in fog, because the channel is narrow.", claim: "The ferry sails in fog.", quote: *fog}
  - {<<: [*crops, *wrong], name: the next sentence's figure, claim: "Barley yielded 340 sacks on the upper field."}
  - {<<: *wrong, name: another figure in Chinese, source: &zh "渡轮每天可以运送300辆汽车。", claim: "渡轮每天可以运送500辆汽车。", quote: *zh}
  - {<<: *wrong, name: another figure beside an inline quote, source: *ferry, page: "# P\n\nThe ramp bears 500 tonnes: \"The ramp can bear 180 tonnes.\" (source: source.md)\n"}
  - {<<: [*load, *wrong], name: the figure of another noun, claim: "The ferry carried 1,250 cars in the summer."}
  - {<<: *wrong, name: another rank in words, source: &rank "The Heron came third in the spring race.", claim: "The Heron came first in the spring race.", quote: *rank, says: '"first" where its quote has "third"'}

  - {name: a paraphrase may put its words in another order, source: &trim "A plain trim lifts the score from 88.7 to 90.5, and a full refit reaches 91.0.", claim: "A plain trim reaches a high 90.5 score.", quote: *trim}
  - {name: a scale may stand once for a range, source: &cost "The refit will cost $300 million to $400 million.", claim: "The refit will cost $300-400M.", quote: *cost}
  - {name: a fall may be written with a sign, source: &wait "The new ramp gave a 34% reduction in waiting time.", claim: "The new ramp: -34% waiting time.", quote: *wait, warnings: [claim-unsupported]}
  - {name: a decade in two spellings, source: &era "Steam ferries were still common in the 50s.", claim: "Steam ferries were still common in the 1950s.", quote: *era}
  - {name: a rate in powers of ten, source: &leak "The hull leaks at a rate of 0.0001 a day.", claim: "The hull leaks at a rate of 1e-4 a day.", quote: *leak}
  - {name: a rounded figure is in its quote, source: &sum "The refit cost $4,213,000 in all.", claim: "The refit cost $4.2 million in all.", quote: *sum}
  - {<<: *lacks, name: a range may hold the quote's figure, source: &days "A refit takes 4 days in the yard.", claim: "A refit takes 3-5 days in the yard.", quote: *days}
  - {<<: *lacks, name: a year is no span of time, source: &soon "The new ramp will open in 2 years.", claim: "The new ramp will open to cars in 2028.", quote: *soon}
  - {name: a word may stand for the quote's negation, source: &slow "The pilots are quick, but they don't steer well in fog.", claim: "The pilots are quick, bad at steering well in fog.", quote: *slow}
  - {name: a converted unit is the same fact, source: &path "The towpath is 12,500 m long.", claim: "The towpath is 12.5 km long.", quote: *path}
  - {<<: *load, name: a rounded figure is no contradiction, claim: "The ferry carried over 4,000 cars in the summer."}
  - {<<: *load, name: a loose bound is true, claim: "The ferry carried more than 1,000 cars in the summer."}
  - {<<: *from, name: the same rise seen from the other end, claim: "Herring landings reached 480 tonnes, up from 120."}
  - {<<: [*from, *lacks], name: a difference is no contradiction, claim: "Landings of herring rose by 360 tonnes."}
  - {<<: [*load, *lacks], name: a sum is no contradiction, claim: "The ferry carried 5,550 cars and bicycles in the summer."}
  - {<<: *lacks, name: rounding without saying so is no contradiction, source: &exact "The ferry carried 4,312 cars in the summer.", claim: "The ferry carried 4,300 cars in the summer.", quote: *exact}
  - {<<: *lacks, name: another year of another event, source: &year "Work on the bridge ended in 1931.", claim: "The bridge was planned in 1928.", quote: *year}
  - {<<: *crops, name: the next sentence's figure for that sentence's subject, claim: "Oats yielded 340 sacks on the lower field."}
  - {<<: *ramp, name: a limit that is put as a denial, claim: "The ramp cannot bear more than 180 tonnes."}
  - {<<: *dogs, name: a denial of something else, claim: "Dogs may not travel on the lower deck."}
  - {name: a denial with an exception, source: &lead "Dogs may not travel unless they are leashed.", claim: "Dogs may travel if leashed.", quote: *lead}
  - {name: the other side of a threshold, source: &age "Children under 12 travel free.", claim: "Children over 12 pay to travel.", quote: *age}
  - {name: something else falls, source: &cost2 "Fuel costs fell, so the ferry's profits soared.", claim: "The ferry's profits rose.", quote: *cost2}
  - {name: a compound amount in Korean, source: "지난해 항구를 찾은 방문객은 35,000명이었다.\n", page: "---\nsources: [raw/source.md]\n---\n# 항구\n\n지난해 방문객은 3만 5000명이었다.\n", verified: 0}
  - {<<: *wrong, name: a word gains a negating prefix, source: "The stairs are safe for children and adults.", claim: "The stairs are unsafe for children.", quote: "The stairs are safe for children and adults."}
  - {<<: *wrong, name: enabled becomes disabled, source: "The beacon is enabled by default.", claim: "The beacon is disabled by default.", quote: "The beacon is enabled by default."}
  - {<<: *wrong, name: higher becomes lower, source: "Fares were 12% higher last year.", claim: "Fares were 12% lower last year.", quote: "Fares were 12% higher last year."}
  - {<<: *wrong, name: a rise becomes a fall in Chinese, source: "去年渔获增长了18%。", claim: "渔获下降了18%。", quote: "去年渔获增长了18%。"}
  - {<<: *wrong, name: another unit among other words, source: "The lease covers the first 24 months of use.", claim: "The lease lasts 24 years.", quote: "The lease covers the first 24 months of use."}
  - {<<: *wrong, name: morning becomes evening, source: "The gate opens at 9 am on weekdays.", claim: "The gate opens at 9 pm on weekdays.", quote: "The gate opens at 9 am on weekdays."}
  - {name: the size of a rise is its own start, source: "Landings rose from 400 to 800 crates.", claim: "Landings rose by 400 crates.", quote: "Landings rose from 400 to 800 crates."}
  - {name: another thing rises, source: "Dredging increases traffic and helps with delays.", claim: "Dredging reduces delays.", quote: "Dredging increases traffic and helps with delays."}
  - {name: both words are in the quote, source: "The beacon can be enabled or disabled at night.", claim: "The beacon can be disabled.", quote: "The beacon can be enabled or disabled at night."}
  - {name: a bound with a negation in it, source: "A crate may weigh at most 25 kg.", claim: "A crate may weigh no more than 25 kg.", quote: "A crate may weigh at most 25 kg."}
  - {name: a prefix becomes a negation, source: "The rules are informal.", claim: "The rules are not formal.", quote: "The rules are informal."}
  - {name: a date within the claim's limit, source: &built "The pier was built in May 1990.", claim: "The pier was built before 1991.", quote: *built}
  - {<<: *wrong, name: a date outside the claim's limit, source: *built, claim: "The pier was built before 1985.", quote: *built}
  - {name: one more number beside the quote's, source: &next "A successor named Tern 4 was launched.", claim: "Tern 4, a successor of Tern 3, was launched.", quote: *next, warnings: [claim-unsupported]}
  - {name: a time in two parts, source: &ninety "The crossing takes 90 minutes in calm weather.", claim: "The crossing takes 1 hour 30 minutes in calm weather.", quote: *ninety}
  - {name: a time in one part, source: &parts "The crossing takes 1 hour and 30 minutes in calm weather.", claim: "The crossing takes 90 minutes in calm weather.", quote: *parts}
  - {name: a time in two parts becomes a fraction, source: *parts, claim: "The crossing takes 1.5 hours in calm weather.", quote: *parts}
  - {<<: *wrong, name: another time in two parts, source: *ninety, claim: "The crossing takes 2 hours 30 minutes in calm weather.", quote: *ninety}
  - {<<: *wrong, name: a negation changes sides, source: &cars "The permit covers cars but not lorries.", claim: "The permit covers lorries but not cars.", quote: *cars}
  - {name: the sides change places with their negation, source: *cars, claim: "The permit does not cover lorries, but it covers cars.", quote: *cars}
  - {name: half a million, source: "The town has 500,000 people.", claim: "The town has half a million people.", quote: "The town has 500,000 people."}
  - {name: a Chinese range shares its scale, source: "这家公司每年股息有20亿至30亿元。", claim: "这家公司每年股息有20至30亿元。", quote: "这家公司每年股息有20亿至30亿元。"}
  - {name: the opposite bound is denied, source: "Only games longer than 60 minutes were kept.", claim: "Games shorter than 60 minutes were not kept.", quote: "Only games longer than 60 minutes were kept."}
  - {name: a price loses its noughts, source: "The ticket costs $3.00 at the kiosk.", claim: "The ticket costs $3 at the kiosk.", quote: "The ticket costs $3.00 at the kiosk."}
  - {name: a price gains a nought, source: "The ticket costs $3.5 at the kiosk.", claim: "The ticket costs $3.50 at the kiosk.", quote: "The ticket costs $3.5 at the kiosk."}
  - {name: a share in words, source: "In the survey, 90% of cooks use gas.", claim: "In the survey, nine in ten cooks use gas.", quote: "In the survey, 90% of cooks use gas."}
  - {name: a fraction in words, source: "In the survey, 75% of cooks use gas.", claim: "In the survey, three quarters of cooks use gas.", quote: "In the survey, 75% of cooks use gas."}
  - {name: decades for years, source: "The lease runs for 20 years.", claim: "The lease runs for two decades.", quote: "The lease runs for 20 years."}
  - {name: a rough figure in Chinese, source: "这个口岸日均通关1378车。", claim: "这个口岸日均通关约1400车。", quote: "这个口岸日均通关1378车。"}
  - {<<: *wrong, name: a rise becomes a fall in Chinese, source: "去年全市房租上涨3%。", claim: "去年全市房租下跌3%。", quote: "去年全市房租上涨3%。"}
  - {<<: *wrong, name: slipped for rose, source: "The output of the mill rose 4% in May.", claim: "The output of the mill slipped 4% in May.", quote: "The output of the mill rose 4% in May."}
  - {<<: *wrong, name: slower for faster, source: "The new ferry is faster in rough water.", claim: "The new ferry is slower in rough water.", quote: "The new ferry is faster in rough water."}
  - {<<: *wrong, name: the figure of the other set, source: "The model scores 61% on the validation set and 74% on the test set.", claim: "The model scores 61% on the test set.", quote: "The model scores 61% on the validation set and 74% on the test set."}
  - {<<: *wrong, name: exceeds for less than, source: "The overhead of training is less than 25%.", claim: "The overhead of training exceeds 25%.", quote: "The overhead of training is less than 25%."}
  - {<<: *wrong, name: a minimum for up to, source: "Each shop may buy up to 500 crates.", claim: "Each shop may buy a minimum of 500 crates.", quote: "Each shop may buy up to 500 crates."}
  - {<<: *wrong, name: a stressed negation is dropped, source: "The loan does not actually appear as debt on the books.", claim: "The loan appears as debt on the books.", quote: "The loan does not actually appear as debt on the books."}
  - {name: a range of years is shortened, source: &war "The harbour was shut from 1914 to 1918.", claim: "The harbour was shut in 1914–18.", quote: *war}
  - {<<: *wrong, name: a shortened range ends in another year, source: *war, claim: "The harbour was shut in 1914–19.", quote: *war}
  - {name: a range of days is spelt out, source: &regatta "The regatta ran 3–7 May 2024.", claim: "The regatta ran from 3 May 2024 to 7 May 2024.", quote: *regatta}
  - {name: a range of days is shortened, source: &races "The races ran from May 3 to May 7, 2024.", claim: "The races ran May 3–7, 2024.", quote: *races}
  - {name: a range of months is spelt out, source: &dredge "Dredging ran from March to June 2021.", claim: "Dredging ran from March 2021 to June 2021.", quote: *dredge}
  - {name: a time on the other clock, source: &last "The last ferry leaves at 9:30 pm.", claim: "The last ferry leaves at 21:30.", quote: *last}
  - {name: a time leaves out its half of the day, source: *last, claim: "The last ferry leaves at 9:30.", quote: *last}
  - {<<: *wrong, name: the other half of the day, source: *last, claim: "The last ferry leaves at 9:30 am.", quote: *last, says: '"9:30 am" where its quote has "9:30 pm"'}
  - {<<: *wrong, name: another hour on the other clock, source: &nine "The gate shuts at 9 pm.", claim: "The gate shuts at 19:00.", quote: *nine}
  - {<<: *wrong, name: a loss for a profit, source: &profit "The line made a profit of $4 million.", claim: "The line made a loss of $4 million.", quote: *profit, says: '"loss" where its quote has "profit"'}
  - {<<: *wrong, name: an opposite with an ending, source: &plan "The council approved the plan for the pier.", claim: "The council rejects the plan for the pier.", quote: *plan}
  - {<<: *wrong, name: an opposite beside a bound, source: &big "Ships over 90 metres are allowed in the basin.", claim: "Ships over 90 metres are forbidden in the basin.", quote: *big}
  - {name: a word of the same side, source: *big, claim: "Ships over 90 metres are permitted in the basin.", quote: *big}
  - {name: the quote has both opposites, source: &stops "Pilots can add and remove stops.", claim: "Pilots can remove stops.", quote: *stops}
  - {<<: *wrong, name: a comparison the other way, source: &faster "The ferry is faster than the train.", claim: "The train is faster than the ferry.", quote: *faster}
  - {name: the same comparison from the other side, source: *faster, claim: "The train is slower than the ferry.", quote: *faster}
  - {<<: *wrong, name: a verb that denies, source: &seal "The new seal stops the leak.", claim: "The new seal fails to stop the leak.", quote: *seal}
  - {name: a verb stands for the negation, source: &radar "The old ferry has no radar.", claim: "The old ferry lacks a radar.", quote: *radar}
  - {<<: [*rise, *wrong], name: a direction after its figure, claim: "Landings of herring saw an 18% drop in the spring."}
  - {<<: *rise, name: the same direction after its figure, claim: "Landings of herring saw an 18% increase in the spring."}
  - {<<: *wrong, name: a name has the place of a pronoun, source: &fuel "We do not store fuel on the quay.", claim: "Tern Lines stores fuel on the quay.", quote: *fuel}
  - {name: a name has the place of a pronoun and the denial stays, source: *fuel, claim: "Tern Lines does not store fuel on the quay.", quote: *fuel}
  - {<<: *wrong, name: not yet is dropped, source: &yet "The line is not yet profitable.", claim: "The line is profitable.", quote: *yet}
  - {name: not yet becomes the future, source: *yet, claim: "The line will be profitable.", quote: *yet}
  - {name: what is open until an hour closes at it, source: &open "The shop is open until 5 pm.", claim: "The shop closes at 5 pm.", quote: *open}
  - {name: growth that fell is still growth, source: &fell "Growth at the yard fell to 5% in 2024.", claim: "The yard reported 5% growth in 2024.", quote: *fell}
  - {name: a number ends the sentence before a year, source: &refit "The 2024 refit added a bar.", claim: "The crew numbers 12. The 2024 refit added a bar.", quote: *refit}
  - {<<: *wrong, name: a negation in two parts is dropped, source: &fr "Le bac ne transporte pas les camions.", claim: "Le bac transporte les camions.", quote: *fr}
  - {<<: *wrong, name: a negating ending is added in Japanese, source: &ja "この船は冬でも利用できます。", claim: "この船は冬でも利用できません。", quote: *ja}
  - {<<: *wrong, name: a negating ending is added in Korean, source: &ko "이 배는 겨울에 안전하다.", claim: "이 배는 겨울에 안전하지 않다.", quote: *ko}
  - {<<: *wrong, name: a negation is dropped before without, source: &pilot "The ferry does not sail without a pilot.", claim: "The ferry sails without a pilot.", quote: *pilot}
  - {<<: *wrong, name: a floor becomes a ceiling in German, source: &de "Das Tau muss mindestens 12 Meter messen.", claim: "Das Tau muss höchstens 12 Meter messen.", quote: *de}
  - {<<: *wrong, name: a floor becomes a ceiling in Russian, source: &rope "Длина каната не менее 12 метров.", claim: "Длина каната не более 12 метров.", quote: *rope}
  - {name: thousands after a full stop are rounded, source: &hall "Die Halle fasst 61.276 Kisten.", claim: "Die Halle fasst rund 61.000 Kisten.", quote: *hall}
  - {name: thousands after a full stop are converted, source: &dike "Der Deich ist 12.500 m lang.", claim: "Der Deich ist 12,5 km lang.", quote: *dike}
  - {<<: *wrong, name: thousands after a full stop are changed, source: *hall, claim: "Die Halle fasst 16.276 Kisten.", quote: *hall}
  - {<<: *wrong, name: another spoon, source: &soup "Add 3 teaspoons of salt to the soup.", claim: "Add 3 tablespoons of salt to the soup.", quote: *soup}
  - {name: spoons are converted, source: *soup, claim: "Add 1 tablespoon of salt to the soup.", quote: *soup}
  - {<<: *wrong, name: a score that is the sum of the true one, source: &race "The Skua won the series 3-1.", claim: "The Skua won the series 4-1.", quote: *race}
  - {<<: *wrong, name: the same day of another month, source: &day "The launch took place on 14 March 2019.", claim: "The launch was held on 14 May 2019.", quote: *day}
