package org.bouton.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bouton.base.SeededRandom;
import org.bouton.catalogue.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class PlayIT {
    private static final String OPEN_CELL = "#board [aria-disabled=false]:not(.chosen)";
    private static final String MOVE_BUTTON = "#choices button:not(:last-child)";

    @RegisterExtension
    final Page page = new Page();

    static Stream<String> games() {
        return Catalogue.entries().stream().map(Catalogue.Entry::example);
    }

    private WebElement cell(int row, int column) {
        return page.find("#board [data-cell='" + row + "," + column + "'][aria-disabled=false]");
    }

    private void awaitBeans(int count) {
        page.await(count + " beans", () -> page.all("#board .bean").size() == count);
    }

    /** Waits for a person's turn or the end, and says which. */
    private boolean isOver() {
        page.await("a turn", () -> page.has("#turn.over, " + OPEN_CELL + ", " + MOVE_BUTTON));
        return page.has("#turn.over");
    }

    private void playAtRandomToTheEnd(Consumer<WebElement> choose) {
        SeededRandom random = new SeededRandom(1);
        for (int clicks = 0; !isOver(); clicks++) {
            assertThat(clicks).isLessThan(1_000);
            List<WebElement> choices = page.all(OPEN_CELL + ", " + MOVE_BUTTON);
            choose.accept(choices.get(random.below(choices.size())));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGameIsPlayedToItsEndByMouse(String game) throws IOException {
        page.open("play");
        page.choose("#play-form [name=opponent]", "person");
        page.choose("#play-form select:not([name])", game);
        page.awaitText("#play-title", Catalogue.standard().game(game).title());
        if (!game.equals("nim")) {
            page.find("[name=nim]").click();
            page.find("#nim-card");
        }
        page.find("[name=strategy]").click();
        page.awaitText("#strategy", "With best play");
        new Actions(page.driver).moveToElement(page.find(OPEN_CELL)).perform();
        page.screenshot("game-" + game);
        page.choose("#play-form [name=opponent]", "perfect");
        // In Northcott's game only a winner makes progress, so the computer is given the won side.
        if (page.text("#strategy").contains("(N)")) {
            page.choose("#play-form [name=first]", "computer");
            page.awaitText("#turn", "The computer");
        }
        playAtRandomToTheEnd(WebElement::click);
        assertThat(page.text("#turn")).matches("The computer( \\(\\w+\\))? wins\\..*");
    }

    @Test
    void pointingShowsWhatOneClickTakesAndUndoGivesItBack() {
        page.open("play", "position", "3 4 5", "opponent", "person");
        new Actions(page.driver).moveToElement(cell(2, 1)).perform();
        page.awaitText("#tip", "Take 4 from heap 3");
        assertThat(page.all("#board .changed")).hasSize(4);
        cell(2, 1).click();
        page.awaitText("#turn", "Player 2 is to move");
        awaitBeans(8);
        page.find("#undo").click();
        page.awaitText("#turn", "Player 1 is to move");
        awaitBeans(12);
    }

    @Test
    void undoTakesTheComputersReplyBackToo() {
        page.open("play", "position", "4 4");
        cell(0, 3).click();
        awaitBeans(6);
        page.find("#undo").click();
        awaitBeans(8);
        assertThat(page.link()).doesNotContain("moves");
    }

    @Test
    void aWholeGameIsWonByKeyboard() {
        page.open("play", "position", "1 2");
        page.find(OPEN_CELL);
        for (int tabs = 0; !page.has("#board :focus"); tabs++) {
            assertThat(tabs).isLessThan(30);
            page.press(Keys.TAB);
        }
        page.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT);
        assertThat(page.find("#board :focus").getAccessibleName()).contains("take 1 from heap 2");
        page.press(Keys.ENTER);
        awaitBeans(1);
        page.find(OPEN_CELL + ":focus");
        page.press(Keys.SPACE);
        page.awaitText("#turn", "You win!");
        assertThat(page.has("#restart:focus")).isTrue();
    }

    @Test
    void aWholeGameIsPlayedByTouchOnAPhone() {
        page.screen(360, 740, false);
        page.open("play", "game", "nimble", "position", "1 4 4 5", "first", "computer");
        playAtRandomToTheEnd(this::tap);
        assertThat(page.text("#turn")).startsWith("The computer wins.");
    }

    private void tap(WebElement element) {
        Object middle = page.driver.executeScript(
                "arguments[0].scrollIntoView({block: 'center'}); const r = arguments[0].getBoundingClientRect();"
                        + " return {x: r.x + r.width / 2, y: r.y + r.height / 2}",
                element);
        page.driver.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(middle)));
        page.driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    @Test
    void inMiserePlayTheLastMoveLoses() {
        page.open("play", "position", "1", "misere", "1");
        cell(0, 0).click();
        page.awaitText("#turn", "The computer wins.");
    }

    @Test
    void theStrategyIsHiddenUntilAskedForAndThenFollowsTheGame() {
        page.open("play", "position", "3 4 5", "opponent", "person");
        cell(0, 0);
        assertThat(page.text("main")).doesNotContain("nim-sum", "best play");
        page.find("#ask-hint").click();
        page.awaitText("#hint", "take 2 from heap 1");
        page.find("[name=strategy]").click();
        page.awaitText("#strategy", "wins (N)");
        cell(0, 1).click();
        page.awaitText("#strategy", "loses (P)");
        assertThat(page.text("#strategy table")).contains("nim-sum");
    }

    @Test
    void theNimHeapsMoveWithTheCoins() {
        page.open("play", "game", "nimble", "position", "2 5", "opponent", "person", "nim", "1");
        cell(0, 5).click();
        new Actions(page.driver).moveToElement(cell(0, 1)).perform();
        page.find("#nim-heaps .changed");
        assertThat(page.all("#nim-heaps .changed")).hasSize(4);
        cell(0, 1).click();
        page.await("three beans", () -> page.all("#nim-heaps .bean").size() == 3);
    }

    @Test
    void aTypedCodeIsPlayedFromARandomStart() {
        page.open("play");
        page.choose("#play-form select:not([name])", "");
        page.type("#play-form [name=game]", "0.156\n");
        page.awaitText("#play-title", "0.156");
        page.find("#random").click();
        playAtRandomToTheEnd(WebElement::click);
        assertThat(page.text("#turn")).containsAnyOf("You win!", "The computer wins.");
    }

    @Test
    void heapsTooLargeToDrawArePlayedByTyping() {
        page.open("play", "position", "10^40 10^40");
        page.type("#move", "3 1\n");
        page.awaitText("#move-problem", "heap 3");
        page.type("#move", "1 10^40\n");
        page.awaitText("#turn", "The computer wins.");
    }
}
