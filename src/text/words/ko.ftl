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

up = 위쪽
down = 아래쪽
left = 왼쪽
right = 오른쪽
empty-cell = 빈칸
list-separator = {", "}
sentence-separator = {" "}
points = { $points }점
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points }점, 내 최고 점수
cheer-best = 신기록!
last-game-in-history = 이전 게임은 기록에 있어요.
go-back = 돌아가기
move-limit-reached = 이 게임은 한도인 { $moves }수에 도달했어요.
dismiss = 닫기

beat = { $points }점 넘기
send-it-back = 재대결 신청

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

retry = 다시 시도

review = 복기

goal-make = { $tile } 타일을 만드세요.

daily-of = { $day } 데일리
see-result = 결과 보기
share-picture = 이미지 공유
language-failed = 선택한 언어를 내려받지 못했어요.
features-loading = 불러오는 중…
features-failed = 메뉴와 힌트를 불러오지 못했어요. 게임은 계속할 수 있어요.

journal-failing = 저장 공간이 차단됐거나 가득 차서 진행 중인 수가 저장되지 않고 있어요.
archive-failing = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 게임이 기록에 저장되지 않고 있어요.
notes-not-saved = 저장 공간이 차단됐거나 가득 찼거나 오류가 나서 퍼즐, 레슨, 즐겨찾기는 이번 방문 동안만 유지돼요.
game-missing = 그 게임은 이 기기에 없어요.
save-damaged = 손상된 저장 데이터를 읽지 못했어요. 데이터는 그대로 보관했어요.
save-newer = 더 새로운 버전의 저장 데이터를 읽지 못했어요. 데이터는 그대로 보관했어요.
save-salvaged = 저장된 게임이 손상됐어요. { $moves }수는 복구했고 나머지는 따로 보관했어요.
save-forked = 다른 탭에서도 이 게임을 진행했어요. 두 버전 모두 기록에 있어요.
export = 내보내기
installed-apart = 이 앱은 게임을 따로 저장해요. 기존 게임을 옮기려면 브라우저에서 내보낸 파일을 여기서 가져오세요.
import = 가져오기
new-version = 게임의 새 버전이 나왔어요.
reload = 새로고침
game-not-allowed = 여기서는 이 사이트가 정한 게임만 할 수 있어요.
not-first-try = 첫 도전 아님
with-top-tile = 최대 타일 { $tile }
standing-practice = 연습
standing-autoplay = 연습(자동 플레이)
