# Stands in for a model in every role that the goals benchmark needs. Every tenth run is a gain, in a file of its own.
prompt=$(cat)
place=m1/src/main/java/m1/Part
case "$AUTORESEARCH_ROLE:$prompt" in
propose:*)
  if [ $((AUTORESEARCH_RUN % 10)) = 1 ]; then part=$((AUTORESEARCH_RUN / 10 + 1)) cost=50; else part=20 cost=$((100 + AUTORESEARCH_RUN)); fi
  sed -i.bak "s/cost() { return 100;/cost() { return $cost;/" $place$part.java && rm $place$part.java.bak
  echo "Try $AUTORESEARCH_RUN" ;;
brief:*'List the approaches'*)
  echo '{"items": [{"title": "One", "idea": "i", "question": "q"}, {"title": "Two", "idea": "i", "question": "q"}, {"title": "Three", "idea": "i", "question": "q"}]}' ;;
brief:*)
  echo '{"title": "t", "context": "c", "constraints": "c", "acceptance": "a", "priorities": "p"}' ;;
research:*)
  echo '{"title": "Plan", "plan": "p", "tests": "t", "benefits": "b", "risks": "r", "effort": "small",
    "path": "'${place}1.java'", "line": 2, "quote": "public class Part1 {"}' ;;
evaluate:*)
  echo '{"items": ['"$(echo "$prompt" | sed -n 's/^Entry \([0-9]*\):$/{"entry": \1, "reason": "r", "score": 9}/p' | paste -s -d, -)"']}' ;;
implement:*)
  echo 'package m1; class Added { int one() { return 1; } }' > m1/src/main/java/m1/Added.java
  echo "Add a class" ;;
security:*'The threat model:'*)
  echo '{"items": []}' ;;
security:*)
  echo '{"title": "t", "assets": "a", "entries": "e", "defences": "d"}' ;;
esac
