### Korean (한국어), in the 해요체 style
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: 타일
###   board: 보드
###   position: 배치
###   move: 수, 이동 (after a direction)
###   merge: 합치기
###   score: 점수
###   best: 최고 점수 (score), 최선 (move)
###   help: 도움
###   hint: 힌트
###   undo: 무르기
###   review: 복기
###   replay: 다시 보기
###   solver: AI (full solver: 고급 AI)
###   coach: 코치
###   puzzle: 퍼즐
###   drill: 훈련
###   daily game: 데일리 게임
###   streak: 연속 일수
###   challenge: 대결

## Names

up = 위쪽
down = 아래쪽
left = 왼쪽
right = 오른쪽
grade-best = 최선
grade-good = 좋음
grade-inaccuracy = 아쉬움
grade-mistake = 실수
grade-blunder = 큰 실수
grade-forced = 유일한 수
grade-as-good = 최선급
grade-blocked = 막힘
empty-cell = 빈칸
list-separator = {", "}
sentence-separator = {" "}
points = { $points }점
moves = { $moves }수
days = { $days }일
number = { $number }
percent = { $percent }%
seconds = { $seconds }초
minutes = { $minutes }분
hours-and-minutes = { $hours }시간{"\u00A0"}{ $minutes }분
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 드물게

## The page before the game has started, or when it cannot

page-title = 2048: 타일을 합치고 이기는 법을 배워요
page-description = 광고도 가입도 없이 2048 게임을 무료로 즐겨요. 데일리 게임, 친구와의 대결, 어디서 졌는지 알려 주는 복기까지. 오프라인에서도 돼요.
page-rules = 타일을 밀어 같은 숫자를 합치고 2048 타일을 만들어 보세요. 힌트, 레슨, AI가 도와줘요. 모든 데이터는 내 기기에만 저장돼요.
page-loading = 게임 불러오는 중…
page-no-script-title = 2048 게임에는 JavaScript가 필요해요
page-no-script = 이 페이지에서 JavaScript를 허용하고 새로고침해 주세요.
page-no-wasm-title = 2048 게임에는 WebAssembly가 필요해요
page-no-wasm = 이 브라우저에서는 WebAssembly가 지원되지 않거나 꺼져 있어요.
page-too-old-title = 브라우저가 오래되어 실행할 수 없어요
page-too-old = iOS 16, Safari 16, Chrome 108, Firefox 114 이상이 필요해요.
page-not-loaded-title = 게임을 불러오지 못했어요
page-not-loaded = 다운로드에 실패했거나 브라우저가 너무 오래됐어요. 연결을 확인하고 다시 시도해 주세요.
page-try-again = 다시 시도
page-crashed-title = 문제가 생겼어요
page-crashed = 게임은 마지막 수까지 저장됐어요. 새로고침해도 안 되면 새로 시작해 주세요. 하던 게임은 기록에 남아요.
page-reload = 새로고침
page-start-afresh = 새로 시작

## The first screen

score = 점수
best = 최고 점수
gain = +{ $points }
hint = 힌트
undo = 무르기
redo = 다시 실행
new-game = 새 게임
mute = 음소거
menu = 메뉴
board = 보드
board-keys = 방향키로 타일을 움직여요. Shift와 방향키를 함께 누르면 한 칸을, R 키를 누르면 모든 칸을 읽어요.
move-the-tiles = 타일 움직이기
invitation = 화면을 밀거나 방향키로 같은 타일을 합쳐 2048에 도전하세요.
you-made = { $tile } 달성!
win-took = { $time }, { $moves }수 만에
win-on-last-move = 마지막 수로 해냈어요. 게임 끝!
keep-going = 계속하기
play-again = 한 판 더
game-over = 게임 오버
no-help = 도움 없음
autoplay-sets-no-best = 자동 플레이는 기록이 되지 않아요.
record-score = { $points }점, 내 최고 점수
cheer-best = 신기록!
cheer-first-tile = 첫 { $tile } 달성!
split-first = { $tile } 달성, { $time }.
split-ahead = { $tile } 달성, { $time }: 최단 기록보다 { $gap } 빨라요.
split-behind = { $tile } 달성, { $time }: 최단 기록보다 { $gap } 느려요.
last-game-in-history = 이전 게임은 기록에 있어요.
go-back = 돌아가기
move-limit-reached = 이 게임은 한도인 { $moves }수에 도달했어요.
dismiss = 닫기

## Challenges

challenge = 대결
beat = { $points }점 넘기
rival-now = 이 수에서 상대 점수: { $points }
challenge-won = 내가 이겼어요!
challenge-tied = 무승부!
challenge-lost = 상대가 이겼어요
challenge-scores = { $points } 대 { $rival }.
help-neither = 둘 다 도움을 받지 않았어요.
help-only-you = 나만 도움을 받았어요.
help-only-rival = 상대만 도움을 받았어요.
help-both = 둘 다 도움을 받았어요.
help-not-you-rival-unknown = 나는 도움을 안 받았고, 상대는 알 수 없어요.
help-you-rival-unknown = 나는 도움을 받았고, 상대는 알 수 없어요.
send-it-back = 재대결 신청
challenge-left = 상대가 없는 새 게임이에요.
rematch = 다시 도전
challenge-is-daily = 이 대결은 오늘 데일리 게임의 첫 도전이기도 해요.
challenge-shared = 2048에서 { $points }점을 냈어요. 같은 타일로 저를 이길 수 있나요?
challenge-answered = 2048에서 같은 타일로, 보내 주신 { $rival }점에 맞서 { $points }점을 냈어요.
watch = 보기
shared-game = 공유된 게임: { $points }점
shared-game-about = { $tile } 타일까지 만들었고, 모두 { $moves }수를 뒀어요.
watch-from-start = 처음부터 보기
play-from-start = 처음부터 하기

## What a screen reader says

said-move = { $direction }.
said-merges = { $tiles } 타일로 합쳤어요. 점수 { $points }.
said-new-tile = { $row }행 { $col }열에 새 타일 { $tile }.
said-cell = { $tile }, { $row }행 { $col }열.
said-row = { $row }행: { $tiles }.
said-blocked = { $direction }은 막혀 있어요.
said-game-over = 게임 오버. { $points }점이에요.
said-win = 이겼어요! { $tile } 타일을 만들었어요!
said-undone = 수를 물렀어요. 지금까지 { $moves }수예요.
said-new-game = 새 게임이에요.
said-resumed = 게임을 이어서 해요.
said-hint = 힌트: { $direction }.
said-coach = 코치가 그 수를 막았어요.
said-autoplay-on = 자동 플레이가 켜졌어요. 아무 키나 누르면 멈춰요.
said-autoplay-off = 자동 플레이를 멈췄어요.
said-move-number = { $number }번째 수.
said-graded-move = { $number }번째 수, { $grade }.
said-review-done = 복기 완료. 정확도는 100점 만점에 { $accuracy }점이에요.

## Hints, the coach and autoplay

thinking = 생각 중…
how-moves-compare = 수 비교
graded-move = { $direction }: { $rating }
why = 왜요?
why-close = 여기엔 나쁜 수가 없어요. { $best } 이동이 조금 더 나아요.
why-deep = 아직 보드에 드러나진 않지만, 몇 수 뒤를 보면 { $best } 이동이 가장 좋아요.
keep-hinting = 계속 보기
keep-hinting-spoken = 힌트 계속 보기
coach-plain = { $played } 이동은 위험해요. { $best } 이동이 훨씬 좋아요.
repeat-to-play = 그래도 두려면 같은 방향으로 또 미세요.
autoplay = 자동 플레이
stop = 정지
speed = 속도
pace-slow = 느리게
pace-brisk = 보통
pace-fast = 빠르게
pace-max = 최대
loading-solver = AI 불러오는 중
loading-full-solver = 고급 AI 불러오는 중
rough-advice = 고급 AI가 없어 대략적인 조언이에요.
get-full-solver = 받기(6 MB)
full-solver-failed = 고급 AI를 내려받지 못해 힌트와 복기가 대략적이에요.
full-solver-too-big = 고급 AI를 쓰기엔 기기 메모리가 부족해 힌트와 복기가 대략적이에요.
solver-not-downloaded = AI를 내려받지 못해 실행할 수 없어요. 연결을 확인해 주세요.
solver-crashed = AI를 실행하지 못했어요. 다시 시도하거나 새로고침해 주세요.
solver-silent = AI가 응답하지 않아요.
solver-other-version = AI 버전이 달라요. 새로고침해서 업데이트해 주세요.
retry = 다시 시도

## Why a move got its grade

reason-only-move = { $played } 이동만 할 수 있어요.
reason-best-move = { $played } 이동이 최선이에요.
reason-as-good = { $played } 이동도 최선인 { $best } 이동만큼 좋아요.
reason-risk = { $played } 이동은 가장 안전하게 둬도 { $risk }% 확률로 세 수 안에 게임이 끝나요. { $best } 이동은 { $other }%예요.
reason-corner = { $played } 이동은 { $tile } 타일을 구석에서 빼내요. { $best } 이동은 구석을 지켜요.
reason-corner-taken = { $played } 이동은 { $tile } 타일을 구석에서 빼내고, 그 자리에 { $intruder } 타일이 끼어들어요. { $best } 이동은 구석을 지켜요.
reason-gap = { $played } 이동은 { $tile } 타일을 가장자리의 원래 칸에서 밀어내요. { $best } 이동은 그 칸을 비우지 않아요.
reason-gap-taken = { $played } 이동은 { $tile } 타일을 가장자리의 원래 칸에서 밀어내고, 그 자리에 { $intruder } 타일이 끼어들어요. { $best } 이동은 그 칸을 비우지 않아요.
reason-missed-merge = { $played } 이동은 { $tile } 타일 두 개를 합칠 기회를 놓쳐요. { $best } 이동은 합칠 수 있어요.
reason-crowded = { $played } 이동은 새 타일이 나올 빈칸을 { $cells }개만 남겨요. { $best } 이동은 { $other }개를 남겨요.
reason-stuck = { $played } 이동 뒤에는 { $tile } 타일을 구석에 남겨 둘 방법이 없어질 수 있어요. 그 확률은 { $risk }%이고, { $best } 이동 뒤에는 { $other }%예요.
reason-open-row = { $played } 이동은 { $tile } 타일이 있는 줄에 빈틈을 남겨요. { $best } 이동 뒤에는 그 줄이 꽉 차요.
reason-open-row-forced = { $played } 이동으로 { $tile } 타일이 있는 줄에 빈틈이 생겨, { $moves }수 뒤에 구석에서 빼내야 했어요. { $best } 이동 뒤에는 그 줄이 꽉 차요.
reason-chain = { $played } 이동은 연쇄를 놓쳐요. { $best } 이동 뒤에는 { $smaller } 타일 두 개부터 { $tile } 타일까지 잇달아 합칠 수 있어요.
reason-pair-apart = { $played } 이동은 { $tile } 타일 두 개를 떨어뜨려 놓아요. { $best } 이동은 나란히 놓아 바로 합칠 수 있어요.
reason-order = { $played } 이동은 순서를 깨서 { $smaller } 타일이 { $tile } 타일과 떨어져요. { $best } 이동은 둘을 나란히 놓아요.
reason-trapped = { $played } 이동은 작은 { $tile } 타일을 큰 타일 사이에 가둬요. { $best } 이동은 그렇지 않아요.
reason-corner-missed = { $played } 이동은 { $tile } 타일을 구석에 놓을 기회를 놓쳐요. { $best } 이동은 구석에 놓아요.
reason-middle = { $played } 이동은 { $tile } 타일을 가운데에 남겨 길을 막아요. { $best } 이동은 가장자리에 놓아요.
reason-fewer-pairs = { $count ->
    [0] { $played } 이동 뒤에는 합칠 짝이 없어요. { $best } 이동은 { $other }쌍을 남겨요.
   *[other] { $played } 이동 뒤에는 합칠 짝이 { $count }쌍뿐이에요. { $best } 이동은 { $other }쌍을 남겨요.
}
reason-lower-chance = { $played } 이동은 { $best } 이동보다 { $goal } 타일을 만들기 어려워요.
reason-exact = 성공 확률이 { $played } 이동은 { $share }%, { $best } 이동은 { $rest }%예요.
reason-less-safe = { $played } 이동은 { $best } 이동보다 다음 몇 수를 버틸 확률이 낮아요.
reason-rated-lower = { $played } 이동은 { $best } 이동보다 평가가 약 { $percent }% 낮아요.
reason-fewer-points-expected = AI가 이어서 두면 { $played } 이동은 { $best } 이동보다 약 { $points }점 낮아요.
reason-fewer-points-exactly = { $points ->
    [1] 완벽하게 두면 { $played } 이동은 { $best } 이동보다 평균 1점쯤 낮아요.
   *[other] 완벽하게 두면 { $played } 이동은 { $best } 이동보다 평균 { $points }점 낮아요.
}

## Replays

back = 뒤로
opening-game = 게임 여는 중…
review = 복기
review-is-help = 아직 끝나지 않은 게임이라 복기도 도움으로 쳐요.
step-back = 이전 수
step-forward = 다음 수
play = 재생
pause = 일시 정지
moves-played = { $total }수 중 { $moves }수
move-slider = 수순
first-tile-at = { $number }번째 수에 첫 { $tile }
play-from-here = 여기부터 하기
analyse-position = 배치 분석

## The review

moves-reviewed = 복기한 수
cancel = 취소
review-stopped = { $moves ->
    [0] 첫 수 전에 멈췄어요.
   *[other] { $moves }번째 수에서 멈췄어요.
}
start-again = 다시 시작
review-empty = 이 게임에는 아직 둔 수가 없어요.
accuracy = 정확도
accuracy-so-far = 현재까지
accuracy-meaning = 정확도는 내 수가 AI의 수에 얼마나 가까운지 나타내요. AI는 100점이에요.
accuracy-typical = { $tile } 타일까지 가는 가상 플레이어의 정확도는 약 { $accuracy }점이에요.
habit-heading = 익혀 볼 습관 하나
next-step-heading = 다음에 해 볼 것
habit-check-danger = 보드가 거의 찼을 땐 잠깐 멈추고, 다음 타일이 어디에 나올지, 그래도 움직일 수 있을지 생각해 보세요.
habit-keep-corner = 가장 큰 타일은 구석에 두세요. 밀기 전에 그 타일이 움직이지 않을지 확인하세요.
habit-fill-row = 큰 타일이 있는 줄은 꽉 채운 뒤에 그 줄을 따라 미세요. 그래야 뒤에 다른 타일이 끼어들지 않아요.
habit-merge-big-tiles = 큰 타일 두 개가 나란해지면 새 타일이 끼어들기 전에 합치세요.
habit-keep-order = 큰 타일 옆에는 한 단계 작은 타일을 두고, 그 사이에 작은 타일이 끼지 않게 하세요.
habit-make-room = 공간이 부족하면 타일이 가장 많이 합쳐지는 방향을 고르세요.
habit-cost = { $games ->
    [1] 이번 게임에서 이 때문에 { $times }번 손해를 봤어요.
   *[other] 최근 복기한 { $games }게임에서 이 때문에 { $times }번 손해를 봤어요.
}
habit-no-pattern = 아직 실수에 뚜렷한 패턴이 없어요. 몇 게임 더 복기해 보세요.
take-lesson = 레슨: { $lesson }
habit-none = 딱히 손해로 이어진 습관은 없어요. 지금처럼 하면 돼요.
turning-points = 승부처
no-turning-point = 승부를 가른 한 수는 없었어요. 기회가 조금씩 줄어들었어요.
best-moment = 최고의 수
best-moment-chance = 최고의 수: { $played } 이동으로 { $goal } 달성 확률을 { $chance }%로 지켰어요. 다른 수는 높아야 { $other }%였어요.
best-moment-plain = 최고의 수: { $played } 이동이 다른 어떤 수보다 훨씬 좋았어요.
chance-heading = 다음 큰 타일을 만들 확률
chance-key = 이번 게임의 나처럼 두고, 보통 { $usual } 타일까지 가는 가상 플레이어 기준이에요.
chance-fell = { $goal } 달성 확률이 { $before }%에서 { $after }%로 떨어졌어요.
chance-change = { $before }% → { $after }%
watch-both = 두 수 모두 보기
played-line = 내가 둔 수
better-line = 더 좋은 수를 뒀다면
tag-played = 둔 수
tag-better = 추천
review-details = 모든 평가와 운
move-number = { $number }번째 수
played-move = 둔 수: { $direction }
better-move = 추천: { $direction }
board-after = { $direction } 이동 후의 보드
try-again = 다시 해 보기
no-clear-answer = 뚜렷한 정답이 없어서 퍼즐로는 만들지 않아요.
outlook = 형세
outlook-key = AI가 이어서 둘 때 기준으로, 높을수록 안전해요. 아래 숫자는 새로 만든 최대 타일이에요.
chart-described = 게임 전체의 흐름을 0(패배)부터 100까지로 나타내요.
chart-low = { $number }번째 수 부근에서 { $percent }까지 떨어졌어요.
previous-mistake = 이전 실수
next-mistake = 다음 실수
step-for-grades = 그래프를 드래그하거나 한 수씩 넘기면 각 수의 평가를 볼 수 있어요.
luck-heading = 실력과 운
luck-unkind = 불리해진 원인 중 { $percent }%는 내가 둔 수, { $other }%는 새 타일이 나온 위치였어요.
luck-very-kind = 새 타일이 잘 나와서, 내 수로 잃은 것보다 더 많이 얻었어요.
luck-kind = 새 타일이 잘 나와서, 내 수로 잃은 것의 { $percent }%를 되찾았어요.
lost-by-moves = 수 선택 손해
lost-by-luck = 운으로 본 손해
helped-by-luck = 운으로 본 이득
review-approximate = 이 평가는 대략적이에요. 이 보드에서는 AI가 어림짐작만 할 수 있어요.
review-rough = 고급 AI가 없어 이 복기는 대략적이에요.

## Lessons, puzzles and progress

lessons = 레슨
lesson-done = 완료
lesson-corner = 구석 지키기
lesson-row = 줄 채우기
lesson-chain = 연쇄 합치기
lesson-order = 타일 순서
lesson-room = 공간 만들기
lesson-trouble = 위기 탈출
idea-corner = 가장 큰 타일은 한동안 합칠 수 없으니 가장 방해되지 않는 곳에 둬야 해요. 구석 하나를 정하고 되도록 그쪽으로 미세요.
idea-row = 짝 없이 꽉 찬 줄은 움직이지 않아요. 가장 큰 타일이 있는 줄을 채우면 안전한 방향이 둘에서 셋으로 늘어요.
idea-chain = 타일마다 한 단계 큰 타일이 옆에 있으면, 작은 것 하나만 합쳐도 줄줄이 이어져요. 작은 쪽부터 시작하세요.
idea-order = 이웃한 타일은 크기가 비슷해야 키워서 합칠 수 있어요. 큰 타일은 큰 순서대로 놓고, 외딴 작은 타일에는 빠져나갈 길을 열어 주세요.
idea-room = 빈칸이 있어야 살아남아요. 보드가 붐비면 가장 많이 합치는 수나, 여러 짝을 한꺼번에 만드는 수를 찾아보세요.
idea-trouble = 일이 꼬이면 천천히 하세요. 다음 타일이 나올 곳을 살피고, 먼저 공간을 만든 다음에 정리하세요.
goal-corner = { $tile } 타일을 구석에 놓으세요.
goal-make = { $tile } 타일을 만드세요.
goal-full-row = { $tile } 타일이 있는 줄을 채우세요.
goal-side-by-side = { $smaller } 타일을 { $tile } 타일 옆에 놓으세요.
goal-free = 갇힌 작은 타일을 꺼내세요.
goal-room = 빈칸을 { $cells }개로 만드세요.
task-number = { $total }문제 중 { $number }번
lesson-limit = { $moves }수 안에 해 보세요.
lesson-limit-with-corner = { $moves }수 안에 해 보세요. { $tile } 타일은 구석에 그대로 두세요.
lesson-on-track = 좋아요. { $moves }수 남았어요.
lesson-left-corner = { $tile } 타일이 구석에서 빠져나왔어요.
lesson-out-of-reach = 그 수를 두면 남은 수로는 해낼 수 없어요.
task-done = 잘했어요!
lesson-finished = 잘했어요! 레슨을 마쳤어요. 이제 게임에서 써 보세요.
show-me = 시범 보기
take-back = 무르기
next = 다음
next-lesson = 다음 레슨
back-to-game = 내 게임으로

puzzles = 퍼즐
find-better-move = 더 좋은 수 찾기
puzzles-about = { $count ->
    [0] 새로운 배치와, 복습할 때가 된 내 실수가 나와요.
   *[other] 복습할 내 실수가 { $count }개 있어요.
}
puzzle-prompt = 최선의 수를 찾아보세요.
puzzle-new = 새로운 배치예요. 틀리면 내일 다시 나와요.
puzzle-from-play = { $count ->
    [0] 복기에서 가져온 배치예요.
    [1] 전에 틀렸던 문제예요.
   *[other] 전에 틀렸던 문제예요. 오늘 복습할 문제는 { $count }개예요.
}
puzzle-right = 정답!
puzzle-wrong = 그 수는 아니에요.
puzzle-fall = 보통 플레이어의 { $goal } 달성 확률이 { $before }%에서 { $after }%로 떨어져요.
puzzle-also-good = { $played } 이동도 { $best } 이동과 비슷하게 좋아요.
puzzle-tally = { $total }문제 중 { $count }개 정답

chart-measure = 표시
top-tile = 최대 타일
slips = 1,000수당 실수: { $habit }
games-reaching = { $tile } 달성 게임
chart-needs-review = 게임을 끝내고 복기하면 여기에 나와요.
week-of = { $day } 주간
weekly-average = { $measure }: 주간 평균

## Exact drills

drills = 종반 훈련
drills-about = 고수용: 모든 수를 완벽한 플레이와 비교해 채점해요.
drill-two-rows = 두 줄
drill-nine-cells = 아홉 칸
drill-two-by-four = 2×4
building-table = 모든 배치 계산 중
new-position = 새 배치
drill-goal = 목표
drill-show = 확률 표시
drill-after = 둔 뒤에
drill-before = 두기 전에
drill-make = { $tile } 타일을 하나 더 만드세요.
drill-last-move = 직전 수: { $direction }, { $grade }.
drill-shifted = 큰 타일이 움직였어요.
drill-lost = 이제 { $tile } 타일을 만들 방법이 없어요.
drill-score = 점수
drill-run = 연속 최선
drill-longest-run = 최장 연속
drill-scoring = 점수는 완벽한 플레이의 성공 확률을 얼마나 지켰는지 나타내요. 실수는 내 퍼즐에 추가돼요.
said-drill-score = 점수: { $share }%.
chances-now = 방향별 성공률
chances-before = 직전 수의 성공 확률
exact-chances = { $tile } 타일을 만들 정확한 확률
assumes-locked = 완벽하게 두고 큰 타일은 움직이지 않을 때의 확률이에요.
assumes-perfect = 완벽하게 둘 때의 확률이에요.

## Solve my board

tile-to-place = 놓을 타일
empty-brush = 빈칸
no-move-left = 이 배치에서는 더 움직일 수 없어요.
use-my-game = 내 게임 가져오기
paste-position = 또는 배치 붙여넣기: 링크나 여러 줄의 숫자
share-position = 배치 공유
share-exercise = 문제로 공유
ratings-approximate = 이 평가는 어림짐작이라 대략적이에요.
ratings-exact = 완벽하게 두면 여기서 평균 { $points }점을 더 얻어요.
ratings-expected = AI는 여기서 약 { $points }점을 더 얻을 것으로 예상해요.
solve-my-board = 내 보드 풀기
solve-entering = 왼쪽 위부터 글 읽는 순서대로 타일을 눌러 주세요.
solve-typing = 숫자를 입력하고 칸마다 스페이스를 눌러도 돼요.
solve-now = 최선의 수 보기
solve-best = 최선의 수: { $direction }
solve-played = { $direction }으로 밀었어요
solve-other = 또는 실제로 둔 방향을 누르세요:
solve-landing = 이제 게임에서 나온 자리에 맞춰 새 타일을 눌러 주세요.
solve-correct = 타일 고치기
solve-start-over = 처음부터
new-tiles = 새 타일
new-tiles-tapped = 직접 놓기
new-tiles-random = 무작위

## Panels

learn = 배우기
close = 닫기
back-to-menu = 메뉴로 돌아가기
board-size = 보드 크기
daily-game = 데일리 게임
history = 기록
statistics-of = { $shape } 통계
share = 공유
import-and-export = 가져오기·내보내기
settings = 설정

confirm-title = 도움을 받을까요?
confirm-help = 이 게임에는 ‘도움 없음’ 표시가 붙지 않아요.
confirm-daily = 데일리 게임 결과에 도움을 받았다고 표시돼요.
use-help = 도움 받기

rows = 행
columns = 열
odds = 4가 나오는 빈도
odds-classic = 클래식: 10번에 1번
odds-rare = 드물게: 64번에 1번
start-game = { $shape } 시작
game-goes-to-history = 하던 게임은 기록에 남고, 거기서 이어 할 수 있어요.

daily-about = 오늘은 모두에게 같은 타일이 나와요. 첫 도전만 기록으로 인정돼요.
streak = 연속 일수
next-game-in = 다음 게임까지
daily-of = { $day } 데일리
daily-with-streak = { $days ->
    [0] 데일리: 오늘의 게임
   *[other] 데일리: { $days }일 연속
}
daily-other-day = 오늘이 아니라 { $day }의 타일이에요.
daily-today = 오늘 게임 하기
daily-unhelped = 첫 도전, 도움 없음
daily-helped = 첫 도전, 도움 받음
day-played = { $day }, 플레이함
previous-month = 이전 달
next-month = 다음 달
daily-play = 오늘의 게임 하기
daily-resume = 오늘의 게임 이어 하기
share-result = 결과 공유
see-result = 결과 보기
daily-shared =
    데일리 2048, { $day }
    { $squares }
result-shared = { $points }점, 최대 타일 { $tile }
result-shared-with-help = { $points }점(도움 받음), 최대 타일 { $tile }
daily-shared-streak = 🔥 { $days }일 연속

history-empty = 끝낸 게임도, 하던 게임도 여기에 나와요.
history-no-match = 해당하는 게임이 없어요.
filter-all = 전체
filter-starred = 즐겨찾기
filter-unfinished = 미완료
sort-by = 정렬
order-latest = 최신순
star = 즐겨찾기
with-accuracy = 정확도 { $accuracy }
history-loading = 게임 찾는 중…
show-more = 더 보기
show-earlier-versions = 이전 버전 보기
show-games = 내 게임 보기
earlier-versions-about = 백업에서 되살린, 무르기 전 상태의 게임이에요. 통계에는 들어가지 않아요.
playing-now = 플레이 중
imported = 가져옴
daily = 데일리
with-top-tile = 최대 타일 { $tile }
last-position = 마지막 배치
resume = 이어 하기
delete = 삭제
games-deleted = { $games ->
    [1] 게임을 삭제했어요. 최고 점수는 그대로예요.
   *[other] 게임 { $games }개를 삭제했어요. 최고 점수는 그대로예요.
}
undo-delete = 삭제 취소
games-restored = { $games ->
    [1] 게임을 되살렸어요.
   *[other] 게임 { $games }개를 되살렸어요.
}

games = 게임
best-without-help = 도움 없는 최고 점수
finished-games = 완료
average = 평균
no-figure = –
tiles-reached = 달성한 타일
fastest-times = 최단 기록

share-game = 게임 전체
share-game-about = 모든 수를 다시 볼 수 있는 링크예요.
share-this-position = 지금 배치
share-this-position-about = 이 보드에서 이어 할 수 있는 링크예요.
share-challenge = 대결 신청
share-challenge-about = 친구가 같은 타일로 내 기록에 도전해요.
a-picture = 이미지
a-picture-about = 지금 보드의 이미지와 게임 링크예요.
share-picture = 이미지 공유
picture-saved = 이미지를 저장하고 링크를 복사했어요.
embed = 내 사이트에 넣기
embed-about = 지금 테마로 된 삽입 코드예요.
more-ways = 더 보기
save-for-verse = 2048verse용으로 저장
save-for-verse-about = 이 게임을 다시 보기 파일로 저장해요.
nothing-is-uploaded = 게임은 링크 안에 담겨 있어요. 아무것도 업로드하지 않아요.
copied = 클립보드에 복사했어요.
copy-by-hand = 여기서는 클립보드를 쓸 수 없어요. 직접 복사해 주세요:

import-file = 파일 가져오기
import-file-about = 백업이나 다시 보기 파일이에요. 페이지에 끌어다 놓아도 돼요.
export-everything = 모두 내보내기
export-everything-about = 게임, 최고 점수, 설정을 파일 하나에 담아요.
paste-replay = 또는 다시 보기나 링크 붙여넣기
open = 열기
import-limits = 가져오기는 추가만 해요. 게임이 사라지거나 최고 점수가 낮아지지 않아요. 백업은 크기 제한이 없고, 다시 보기는 16 MB, 2,000,000수까지예요.

language = 언어
language-automatic = 브라우저와 같게
language-note = 번역은 AI 모델이 했고, 아직 원어민의 검수를 받지 않았어요.
language-failed = 선택한 언어를 내려받지 못했어요.
theme = 테마
theme-system = 시스템
theme-light = 라이트
theme-dark = 다크
theme-contrast = 고대비
theme-classic = 클래식
animation = 애니메이션
motion-off = 끄기
motion-fast = 빠르게
motion-normal = 보통
motion-slow = 느리게
aids = 무르기와 힌트
aids-about = 자동 플레이도 포함해요. 끄면 순수하게 실력으로만 즐길 수 있어요.
coach = 코치
coach-about = 큰 실수를 막고 경고해요(100수에 최대 두 번). 경고도 도움으로 쳐요.
clock = 타이머
clock-about = 시간을 보여 주고, 큰 타일마다 내 최단 기록과 비교해요.
on-screen-arrows = 화면 방향 버튼
on-screen-arrows-about = 네 방향으로 움직이는 버튼이에요.
vibration = 진동
vibration-about = 지원하는 기기에서 움직일 때마다 가볍게 진동해요.
letter-keys = 문자 키
letter-keys-about = WASD, HJKL과 단축키예요.

help-rules = 화면을 밀거나 드래그하거나 방향키를 누르면 모든 타일이 움직여요. 같은 타일 두 개는 하나로 합쳐지고, 그 숫자만큼 점수를 얻어요. 그다음 새 타일이 나와요. 2048 타일을 만들면 이기고, 더 움직일 수 없을 때까지 계속할 수 있어요.
controls = 키와 게임패드
keys-move = 방향키, WASD, HJKL
keys-move-meaning = 이동
keys-undo-meaning = 무르기, 다시 실행
keys-look = Shift + 방향키
keys-look-meaning = 움직이지 않고 한 칸 읽기
keys-read-meaning = 보드 전체 읽기
help-layout = 문자는 QWERTY 자판 기준이고, 다른 자판에서도 같은 자리의 키를 써요.
help-pad = 게임패드에서는 십자 키나 스틱으로 움직여요. Start 버튼으로 메뉴를 열고, 숄더 버튼으로 화면의 버튼 사이를 이동해요.
help-credit = Gabriele Cirulli의 게임을 바탕으로 만들었어요. 모든 데이터는 이 기기에만 저장돼요.

## Storage, backups and files

journal-failing = 저장 공간이 차단됐거나 가득 차서 진행 중인 수가 저장되지 않고 있어요.
archive-failing = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 게임이 기록에 저장되지 않고 있어요.
notes-not-saved = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 퍼즐, 레슨, 즐겨찾기는 이번 방문 동안만 유지돼요.
archive-refused = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 처리하지 못했어요.
game-missing = 그 게임은 이 기기에 없어요.
screen-missing = 그 주소는 이 게임의 화면이 아니에요.
save-damaged = 손상된 저장 데이터를 읽지 못했어요. 데이터는 그대로 보관했어요.
save-newer = 더 새로운 버전의 저장 데이터를 읽지 못했어요. 데이터는 그대로 보관했어요.
save-salvaged = 저장된 게임이 손상됐어요. { $moves }수는 복구했고 나머지는 따로 보관했어요.
save-forked = 다른 탭에서도 이 게임을 진행했어요. 두 버전 모두 기록에 있어요.
export = 내보내기
export-partial = 기록을 읽지 못해, 파일에는 이 페이지에서 접근할 수 있는 게임만 담겼어요.
download-failed = 브라우저가 파일을 저장하지 못했어요.
backup-due = 게임 { $games }개가 이 브라우저에만 저장돼 있어요. 백업해 두면 안전해요.
installed-apart = 이 앱은 게임을 따로 저장해요. 기존 게임을 옮기려면 브라우저에서 내보낸 파일을 여기서 가져오세요.
import = 가져오기
importing = 가져오는 중…
exporting = 내보내는 중…
upgrading = 게임을 새 기록으로 옮기는 중…
backup-merged = 백업을 읽었어요: 게임 { $games }개 중 { $added }개가 새로 추가됐어요.
backup-named = “{ $name }” 파일을 가져왔어요.
backup-settings-differ = 설정이 지금과 달라요.
use-its-settings = 그 설정 쓰기
backup-stopped = “{ $name }” 가져오기가 게임 { $games }개 중 { $kept }개에서 멈췄어요.
replay-kept = “{ $name }” 파일은 기록에 있어요.
link-passed-over = “{ $name }” 파일은 열면 게임이 시작되니 따로 열어 주세요.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = 그 링크는 열 수 없어요.
text-refused = 그 텍스트는 열 수 없어요.
file-refused = “{ $name }” 파일은 열 수 없어요.
position-refused = 그 배치는 읽을 수 없어요.
start-refused = 여기서는 게임을 시작할 수 없어요.
verse-refused = 이 게임은 파일로 저장할 수 없어요.
cause-size-syntax = 크기는 4x4처럼 행x열로 써요.
cause-size-range = 행과 열은 각각 2~8이어야 해요.
cause-odds = 빈도는 classic 또는 rare여야 해요.
cause-direction = 방향은 up, down, left, right 중 하나예요.
cause-cell-count = { $rows }×{ $cols } 보드는 { $found }칸이 아니라 { $cells }칸이에요.
cause-cell-syntax = 칸은 0-9 또는 a-z로 써요. “{ $letter }” 문자는 쓸 수 없어요.
cause-tiles-too-large = 타일의 합은 2^35까지만 돼요.
cause-seed = 시드는 0부터 18446744073709551615까지의 정수예요.
cause-date = 데일리 게임은 2026-12-25처럼 1970년 이후의 날짜로 지정해요.
cause-goal = 목표는 512처럼 4 이상의 타일이어야 해요.
cause-no-tiles = 보드에 타일이 하나는 있어야 해요.
cause-autoplay = 자동 플레이는 max만 지정할 수 있어요.
cause-empty = 내용이 비어 있어요.
cause-foreign = 2048의 다시 보기, 링크, 백업이 아니에요.
cause-other-format = 2048next의 다시 보기 파일로, 이 게임이 읽지 못하는 형식이에요.
cause-newer = 더 새로운 버전의 게임에서 만든 거예요.
cause-cut-off = { $moves ->
    [0] 첫 수 전에 잘려 있어요.
   *[other] { $number }번째 수에서 잘려 있어요.
}
cause-damaged = 체크섬이 맞지 않아요. 손상됐거나 잘려 있어요.
cause-stray = { $number ->
    [0] 시작 부분에 엉뚱한 “{ $letter }” 문자가 있어요.
   *[other] { $number }번째 수에 엉뚱한 “{ $letter }” 문자가 있어요.
}
cause-idle-move = { $number }번째 수는 타일을 하나도 움직이지 않아 무효예요.
cause-illegal-tile = { $number ->
    [0] 시작 타일이 빈칸에 놓인 2나 4가 아니에요.
   *[other] { $number }번째 수는 새 타일이 빈칸에 놓인 2나 4가 아니라서 무효예요.
}
cause-too-many-moves = 한도인 2,000,000수를 넘어요.
cause-too-large = 한도인 16 MB를 넘어요.
cause-not-for-verse = 2048verse 다시 보기는 8×8 이하 보드에서 작은 타일 두 개로 시작해야 해요.
cause-unreadable = 브라우저가 읽을 수 없는 파일이거나 폴더예요.
cause-backup-cut-off = 백업이 게임 { $games }개 뒤에서 잘려 있어요.
cause-backup-place = 문제는 게임 { $games }개 뒤에 있어요.
cause-not-a-tile = “{ $word }” 값은 타일이 아니에요. 타일은 2, 4, 8 등이고 빈칸은 0이나 마침표로 써요.
cause-ragged = 행의 길이가 서로 달라요. { $row }행은 { $found }칸, 첫 행은 { $cells }칸이에요.
cause-no-shape = { $found ->
    [1] { $found }칸으로는 보드가 되지 않아요. 행마다 줄을 바꿔 주세요.
   *[other] { $found }칸으로는 정사각형 보드가 되지 않아요. 행마다 줄을 바꿔 주세요.
}
cause-two-readings = “{ $word }” 값은 두 가지로 읽혀요. 타일 숫자를 띄어 쓰고 빈칸은 0으로 써 주세요.
cause-too-long = 배치 하나로 보기엔 너무 길어요.
