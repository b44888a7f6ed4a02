// Plays lines of merges by the page's rules, for rules.rs to compare.

export default async function replay(lines) {
  const { describeHouse, houseText, readHouse } = await import(`${location.origin}/house.js`);
  const { combine, dealtPiece, valueText } = await import(`${location.origin}/merges.js`);
  const { tell } = await import(`${location.origin}/words.js`);
  return lines.map((line) => {
    const house = readHouse(line.house);
    const pieces = line.cards.map((rank) => dealtPiece(rank, "spades", house));
    const outcomes = line.merges.map(([left, op, right]) => {
      const { piece, refusal } = combine(pieces[left], op, pieces[right], house);
      if (refusal) return tell(refusal);
      pieces[right] = piece;
      pieces.splice(left, 1);
      return valueText(piece);
    });
    return { house: houseText(house), description: tell(describeHouse(house)), outcomes, answer: pieces[0].text };
  });
}
