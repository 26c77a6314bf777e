challenge-shared = 2048에서 { $points }점을 냈어요. 같은 타일로 저를 이길 수 있나요?
challenge-answered = 2048에서 같은 타일로, 보내 주신 { $rival }점에 맞서 { $points }점을 냈어요.

share-game = 게임 전체
share-game-about = 모든 수를 다시 볼 수 있는 링크예요.
share-this-position = 지금 배치
share-this-position-about = 이 보드에서 이어 할 수 있는 링크예요.
share-challenge = 대결 신청
share-challenge-about = 친구가 같은 타일로 내 기록에 도전해요.
a-picture = 이미지
a-picture-about = 지금 보드의 이미지와 게임 링크예요.
embed = 내 사이트에 넣기
embed-about = 지금 테마로 된 삽입 코드예요.
save-for-verse = 2048verse용으로 저장
save-for-verse-about = 이 게임을 다시 보기 파일로 저장해요.
nothing-is-uploaded = 게임은 링크 안에 담겨 있어요. 아무것도 업로드하지 않아요.

verse-refused = 이 게임은 파일로 저장할 수 없어요.
