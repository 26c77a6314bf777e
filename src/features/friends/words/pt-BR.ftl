challenge-shared = { $points ->
    [0] Fiz { $points } pontos no 2048. Você consegue me vencer com as mesmas peças?
    [one] Fiz { $points } ponto no 2048. Você consegue me vencer com as mesmas peças?
   *[other] Fiz { $points } pontos no 2048. Você consegue me vencer com as mesmas peças?
}
challenge-answered = Fiz { $points } contra os seus { $rival } no 2048, com as mesmas peças.

share-game = A partida inteira
share-game-about = Um link para o replay de todas as jogadas.
share-this-position = Esta posição
share-this-position-about = Um link para continuar deste tabuleiro.
share-challenge = Um desafio
share-challenge-about = Um amigo recebe as mesmas peças e tenta superar você.
a-picture = Uma imagem
a-picture-about = Este tabuleiro, com um link para a partida.
embed = Coloque no seu site
embed-about = Código para incorporar o jogo, com este tema.
save-for-verse = Salvar para o 2048verse
save-for-verse-about = Esta partida, como arquivo de replay.
nothing-is-uploaded = A partida vai no próprio link. Nada é enviado a um servidor.

verse-refused = Não é possível exportar esta partida.
you = Você
your-rival = Seu rival
the-challenge = O desafio
the-reply = A resposta
challenge-stands = O desafio vence
reply-wins = A resposta vence
both-had-help = Os dois tiveram ajuda.
challenge-had-help = O desafio teve ajuda.
reply-had-help = A resposta teve ajuda.
result-about = Os dois tiveram as mesmas peças. Um desafio vale como estava ao ser enviado.
own-challenge = Este desafio é a sua própria partida.
challenge-left = Esta é uma partida nova, sem rival.
rematch = Revanche
challenge-is-daily = Este desafio também é sua primeira tentativa na partida do dia.
