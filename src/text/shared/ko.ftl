grade-best = 최선
grade-good = 좋음
grade-inaccuracy = 아쉬움
grade-mistake = 실수
grade-blunder = 큰 실수
grade-forced = 유일한 수
grade-as-good = 최선급
grade-blocked = 막힘
number = { $number }
seconds = { $seconds }초
minutes = { $minutes }분
hours-and-minutes = { $hours }시간{"\u00A0"}{ $minutes }분
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, 4 드물게

watch = 보기

said-hint = 힌트: { $direction }.

thinking = 생각 중…
how-moves-compare = 수 비교
graded-move = { $direction }: { $rating }
why-close = 여기엔 나쁜 수가 없어요. { $best } 이동이 조금 더 나아요.
why-deep = 아직 보드에 드러나진 않지만, 몇 수 뒤를 보면 { $best } 이동이 가장 좋아요.
autoplay = 자동 플레이
stop = 정지
speed = 속도
pace-slow = 느리게
pace-brisk = 보통
pace-fast = 빠르게
pace-max = 최대
loading-solver = AI 불러오는 중
loading-solver-from = { $tile } 이상 타일용 AI 불러오는 중
solver-not-downloaded = AI를 내려받지 못해 실행할 수 없어요. 연결을 확인해 주세요.
solver-size-not-downloaded = { $rows }×{ $cols } 보드용 AI를 내려받지 못했어요. 연결을 확인해 주세요.
solver-tiles-not-downloaded = { $tile } 이상 타일용 AI를 내려받지 못했어요. 연결을 확인해 주세요.
solver-too-big = 이 단계에서 AI를 쓰기엔 기기 메모리가 부족해요.
solver-crashed = AI를 실행하지 못했어요. 다시 시도하거나 새로고침해 주세요.
solver-silent = AI가 응답하지 않아요.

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

back = 뒤로
play-from-here = 여기부터 하기

cancel = 취소
habit-check-danger = 보드가 거의 찼을 땐 잠깐 멈추고, 다음 타일이 어디에 나올지, 그래도 움직일 수 있을지 생각해 보세요.
habit-keep-corner = 최대 타일은 구석에 두세요. 밀기 전에 그 타일이 움직이지 않을지 확인하세요.
habit-fill-row = 큰 타일이 있는 줄은 꽉 채운 뒤에 그 줄을 따라 미세요. 그래야 뒤에 다른 타일이 끼어들지 않아요.
habit-merge-big-tiles = 큰 타일 두 개가 나란해지면 새 타일이 끼어들기 전에 합치세요.
habit-keep-order = 큰 타일 옆에는 한 단계 작은 타일을 두고, 그 사이에 작은 타일이 끼지 않게 하세요.
habit-make-room = 공간이 부족하면 타일이 가장 많이 합쳐지는 방향을 고르세요.
chance-fell = { $goal } 달성 확률이 { $before }%에서 { $after }%로 떨어졌어요.
played-move = 둔 수: { $direction }
better-move = 추천: { $direction }
board-after = { $direction } 이동 후의 보드
try-again = 다시 해 보기

lesson-corner = 구석 지키기
lesson-row = 줄 채우기
lesson-chain = 연쇄 합치기
lesson-order = 타일 순서
lesson-room = 공간 만들기
lesson-trouble = 위기 탈출

building-table = 모든 배치 계산 중
exact-chances = { $tile } 타일을 만들 정확한 확률
assumes-locked = 완벽하게 두고 큰 타일은 움직이지 않을 때의 확률이에요.
assumes-perfect = 완벽하게 둘 때의 확률이에요.

no-move-left = 이 배치에서는 더 움직일 수 없어요.

close = 닫기
back-to-menu = 메뉴로 돌아가기
board-size = 보드 크기
share = 공유
confirm-title = 도움을 받을까요?
confirm-help = 이 게임에는 ‘도움 없음’ 표시가 붙지 않아요.
confirm-daily = 데일리 게임 결과에 도움을 받았다고 표시돼요.
use-help = 도움 받기
rows = 행
columns = 열
odds = 4가 나오는 빈도
odds-classic = 클래식: 10번에 1번
odds-rare = 드물게: 64번에 1번
result-shared = { $points }점, 최대 타일 { $tile }
last-position = 마지막 배치
resume = 이어 하기
picture-saved = 이미지를 저장하고 링크를 복사했어요.
more-ways = 더 보기
copied = 클립보드에 복사했어요.
copy-by-hand = 여기서는 클립보드를 쓸 수 없어요. 직접 복사해 주세요:
open = 열기
coach = 코치
coach-about = 큰 실수를 막고 경고해요(100수에 최대 두 번). 경고도 도움으로 쳐요.

archive-refused = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 처리하지 못했어요.
screen-missing = 그 주소는 이 게임의 화면이 아니에요.
download-failed = 브라우저가 파일을 저장하지 못했어요.
importing = 가져오는 중…
exporting = 내보내는 중…
upgrading = 게임을 새 기록으로 옮기는 중…

cause-size-syntax = 크기는 4x4처럼 행x열로 써요.
cause-size-range = 행과 열은 각각 2~8이어야 해요.
cause-odds = 빈도는 classic 또는 rare여야 해요.
cause-direction = 방향은 up, down, left, right 중 하나예요.
cause-cell-count = { $rows }×{ $cols } 보드는 { $found }칸이 아니라 { $cells }칸이에요.
cause-cell-syntax = 칸은 0-9 또는 a-z로 써요. “{ $letter }” 문자는 쓸 수 없어요.
cause-tiles-too-large = 타일의 합은 2^35까지만 돼요.
cause-seed = 시드는 0부터 18446744073709551615까지의 정수예요.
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
daily-unhelped = 첫 도전, 도움 없음
daily-helped = 첫 도전, 도움 받음
challenge = 대결
with-help = 도움 받음
link-is-long = 긴 링크는 채팅에서 잘릴 수 있어요. 파일로도 같은 게임을 열 수 있어요.
save-as-file = 파일 저장
frame-forgets = Safari는 다른 사이트 안에서 한 게임을 잊을 수 있어요.
open-own-page = 게임 열기
tile = { $tile }
cause-open-fun-game = 2048 Open Fun Game (andstatus)의 다시 보기 파일로, 이 게임이 읽지 못하는 형식이에요.
take-lesson = 레슨: { $lesson }
take-puzzles = 퍼즐 3개: { $lesson }
play-a-game = 게임 하기
take-drill = 종반 연습하기
grade-doubtful = 의문수
study-barred = 이 사이트에서는 게임이 끝난 뒤에만 쓸 수 있어요.
grades-approximate = 이 평가는 대략적이에요. 여기서는 AI가 확신할 만큼 강하지 않아요.
link-refused = 그 링크는 열 수 없어요.
standing-replay = 다시 보기
reason-deep = 아직 보드에 드러나진 않지만, 몇 수 뒤를 보면 { $played } 이동보다 { $best } 이동이 더 좋아요.
level = 최근 { $of }게임 중 { $made }번 { $tile } 타일을 만들었어요.
take-stage = { $tile }에서 { $goal }까지 연습
frame-may-block-files = 파일이 오지 않았다면, 이 사이트가 프레임의 다운로드를 막고 있는 거예요.
copy-as-text = 텍스트로 복사
start-over = 처음부터
