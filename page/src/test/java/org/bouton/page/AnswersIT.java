package org.bouton.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Solve and Explore views. */
class AnswersIT {
    @RegisterExtension
    final Page page = new Page();

    @Test
    void theAnswerFollowsTheTyping() {
        page.open("solve");
        page.type("#solve [name=position]", "\\(\\{ 4, 3, 7 \\}\\)");
        page.awaitText("#verdict", "loses (P)");
        page.type("#solve [name=position]", "3 4 5");
        page.awaitText("#report", "take 2 from heap 1");
        assertThat(page.text("#working table")).contains("nim-sum");
        page.type("#solve [name=position]", "1,000");
        page.awaitText(".error", "ambiguous");
        assertThat(page.has("#solution")).isFalse();
    }

    @Test
    void boutonsTableHasHis35() {
        page.open("list");
        page.find(".positions");
        assertThat(page.text(".positions li").lines())
                .hasSize(35)
                .startsWith("1 2 3")
                .endsWith("7 11 12");
    }

    @Test
    void aSequenceIsDrawnAndDownloaded(@TempDir Path folder) throws IOException {
        page.driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        page.open("count");
        page.type("#count [name=max]", "2^n-1");
        page.type("#count [name=n]", "2..4\n");
        page.find(".graph .dots");
        assertThat(download("b-file", folder.resolve("counts.txt"))).isEqualTo("2 1\n3 7\n4 35\n");
        assertThat(download("CSV", folder.resolve("counts.csv"))).isEqualTo("n,term\n2,1\n3,7\n4,35\n");
    }

    private String download(String kind, Path file) throws IOException {
        page.clickButton("Download " + kind);
        page.await(file.toString(), () -> file.toFile().length() > 0);
        return Files.readString(file);
    }

    @Test
    void valuesComeWithTheirPeriodOrWithNone() {
        page.open("values");
        page.awaitText(".result", "period 12, preperiod 71");
        page.open("values", "game", "take=factorials", "n", "0..50", "to", "3000");
        page.awaitText(".result", "no period");
    }

    @Test
    void aLongCountIsCancelledAndThePageGoesOn() {
        page.open("count", "heaps", "any", "total", "n", "n", "0..1000");
        page.clickButton("Cancel");
        page.awaitText("#count", "Cancelled.");
        page.type("#count [name=total]", "6\n");
        // 3 3, 1 2 3, 1 1 2 2 and six ones.
        page.await("the count", () -> page.text(".count").equals("4"));
    }

    @Test
    void pastItsLimitThePageShowsTheCommand() {
        page.open("values", "game", "grundy", "n", "0..10^7");
        page.find(".error");
        assertThat(page.text(".command code")).isEqualTo("bouton values grundy --n 0..10^7");
    }

    @Test
    void theFileIsUnderAMegabyte() throws IOException {
        page.open("formula");
        page.awaitText(".equation", "a(n) =");
        assertThat(Files.size(Page.FILE)).isLessThan(1_000_000);
    }
}
