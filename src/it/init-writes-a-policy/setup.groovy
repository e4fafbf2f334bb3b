import dev.autoresearch.loop.CostProject

def project = CostProject.create(basedir)
project.root().resolve('autoresearch.yaml').toFile().delete()
project.sources().pom('sample', '', '''<plugins><plugin>
    <groupId>org.apache.rat</groupId><artifactId>apache-rat-plugin</artifactId><version>0.16.1</version>
    <configuration><includes><include>*.yaml</include></includes></configuration>
    <executions><execution><phase>validate</phase><goals><goal>check</goal></goals></execution></executions>
  </plugin></plugins>''')
        .edit(CostProject.WORK, 'package', '/*\n * SPDX-License-Identifier: Apache-2.0\n */\npackage')
        .test('SlowTest', '@Test void waits() throws Exception { Thread.sleep(250); }')
project.commit()
return true
