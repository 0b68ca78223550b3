package org.bouton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodCommandTest {
    @Test
    void aProofHasTheFieldsOfTheContract() {
        assertThat(Run.of("period kayles --format json").answer())
                .matches(
                        "\\{\"game\":\"0.77\",\"proved\":true,\"period\":\"12\",\"preperiod\":\"71\",\"saltus\":\"0\",\"heapsComputed\":\"[0-9]+\"}\n");
        assertThat(Run.of("period take=1,2 --format plain").lines()).containsExactly("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"take=factorials", "grundy --to 10000", "kayles --to 100", "0.3F --to 200"})
    void noProofIsExitOne(String arguments) {
        Run run = Run.of("period --format json " + arguments);
        assertThat(run.exit()).isOne();
        assertThat(run.json().fieldNames()).toIterable().containsExactly("game", "proved", "heapsComputed");
        assertThat(Run.of("period " + arguments).out()).contains("no period is proved");
    }

    @Test
    void aSurveyHasARowForEachCodeInOrder() {
        List<String> rows = Run.of("period 0.00..0.77 --to 2000 --format csv").lines();
        assertThat(rows).hasSize(65).contains("0.6,false,,,,2001");
        assertThat(rows.get(64)).startsWith("0.77,true,12,71,0,");
        assertThat(Run.of("period 0.00..0.77 --to 2000 --format csv --threads 1")
                        .lines())
                .isEqualTo(rows);
    }

    @Test
    void refusesWhatHasNoPeriod() {
        assertThat(Run.of("period wythoff").refusal(2)).contains("not a heap game");
        assertThat(Run.of("period 0.1..0.3 --checkpoint unused").refusal(2)).contains("one game");
    }
}
