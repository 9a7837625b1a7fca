<army-list id="northern" name="Northern Front" nation="Germany" editions="second">
<weapons>
<weapon name="Rifle" range="24″" shots="1"/>
<weapon name="LMG" range="36″" shots="4" penetration="+1" notes="Team"/>
</weapons>
<entry type="Ski patrol" kind="squad" men="5" max-men="9">
<price regular="55" veteran="70"/>
<man-price regular="11" veteran="14"/>
<rule>Fieldcraft</rule>
<carries weapon="Rifle"/>
<option id="lmg" name="LMG" points="20" max="1" min-men="6" loader="true" weapon="LMG" replaces="Rifle"/>
<option id="skis" name="Skis" points="2" each="true" no-more-than="lmg"/>
<group id="kit" name="Kit" min="1" max="2" requires="skis">
<option id="axe" name="Axe" points="-1" excludes="lmg" estimate="true"/>
</group>
</entry>
<entry type="Chief" kind="officer" max-men="3">
<rank name="Low" regular="50"/>
<rank name="High" regular="90"/>
<man-price regular="10"/>
</entry>
<entry type="Sledge" kind="armoured" damage="8" traits="pintle">
<price inexperienced="80"/>
<carries weapon="LMG" count="2" range="30″"/>
</entry>
</army-list>
